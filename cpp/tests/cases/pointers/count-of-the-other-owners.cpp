// expect: ok
// The count is 0 while there is one owner.
template <class T>
class Handle {
  T* rep;
  int* others;

  static void leave(T* rep, int* others) {
    if (*others == 0) {
      delete rep;
      delete others;
    } else {
      --*others;
    }
  }

 public:
  Handle(T* rep = 0) : rep(rep), others(new int(0)) {}
  Handle(const Handle& h) : rep(h.rep), others(h.others) {
    ++*others;  // without: copy
  }
  ~Handle() {
    leave(rep, others);
  }
  Handle& operator=(const Handle& h) {
    T* oldRep = rep;
    int* oldOthers = others;
    rep = h.rep;
    others = h.others;
    ++*others;
    leave(oldRep, oldOthers);
    return *this;
  }
  void reset(T* fresh) {
    leave(rep, others);  // without: reset(p)
    rep = fresh;
    others = new int(0);
  }
  T* operator->() const { return rep; }
};

int main() {
  Handle<int> a(new int(1));
  Handle<int> b = a;
  a.reset(new int(2));
  b = a;
}
