// expect: leak 1
// says: to a new counter
template <class T>
class SP {
  T* p;
  int* c;

 public:
  SP(T* q) : p(q), c(new int(1)) {}
  SP(const SP& o) : p(o.p), c(new int(*o.c + 1)) {}
  ~SP() {
    if (--*c == 0) {
      delete p;
      delete c;
    }
  }
  T* operator->() { return p; }
};
SP<int> a(new int(1));
SP<int> b = a;
