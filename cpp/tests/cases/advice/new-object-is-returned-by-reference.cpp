// expect: leak 1
// says: by value
struct V {
  int x;
};
V& add(V a, V b) {
  V* r = new V{a.x + b.x};
  return *r;
}
V c = add(V{1}, V{2});
cout << c.x;
