// expect: ok
// Whoever calls `new` holds the first count, and gives it up by hand.
class Object {
  int refs = 1;

 public:
  virtual ~Object() {}
  void retain() {
    ++refs;
  }
  void release() {
    if (--refs == 0) delete this;
  }
};

template <class T>
class Ref {
  T* p;

 public:
  Ref(T* raw = nullptr) : p(raw) {
    if (p) p->retain();
  }
  Ref(const Ref& r) : p(r.p) {
    if (p) p->retain();
  }
  ~Ref() {
    if (p) p->release();
  }
  Ref& operator=(T* raw) {
    if (raw) raw->retain();  // without: assign an address
    T* old = p;
    p = raw;
    if (old) old->release();
    return *this;
  }
  Ref& operator=(const Ref& r) { return *this = r.p; }
  T* operator->() const { return p; }
};

int main() {
  Object* raw = new Object;
  Ref<Object> a = raw;
  raw->release();
  Ref<Object> b;
  b = a;
}
