// expect: leak 2
// check: fails
template <class T>
struct P {
  T* a;
  int* c;
  P(T* x = nullptr) : a(x), c(new int(1)) {}
  P(const P& o) : a(o.a), c(o.c) { ++*c; }
  template <class U>
  P(const P<U>& o) : a(o.a), c(o.c) { ++*c; }
  ~P() { release(); }
  void release() {
    if (--*c == 0) {
      delete a;
      delete c;
    }
  }
  P& operator=(const P& o) {
    T* x = o.a;
    int* k = o.c;
    ++*k;
    release();
    a = x;
    c = k;
    return *this;
  }
  template <class U>
  P& operator=(const P<U>& o) {
    a = o.a;
    c = o.c;
    ++*c;
    return *this;
  }
  T* operator->() const { return a; }
  T& operator*() const { return *a; }
};
struct Base {
  virtual ~Base() {}
};
struct Derived : Base {};
int main() {
  P<Base> b(new Base);
  P<Derived> d(new Derived);
  b = d;
}
