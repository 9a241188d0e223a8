// expect: use-after-free
// says: only in a turn that erases nothing
vector<int*> v = {new int(1), new int(2), new int(3)};
for (auto it = v.begin(); it != v.end(); ++it) {
  if (**it == 3) {
    delete *it;
    v.erase(it);
  }
}
for (int* p : v) delete p;
