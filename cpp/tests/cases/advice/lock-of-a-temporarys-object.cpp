// expect: null-dereference
// says: only watched it
struct T {
  int id = 4;
};
weak_ptr<T> w = make_shared<T>();
cout << w.lock()->id;
