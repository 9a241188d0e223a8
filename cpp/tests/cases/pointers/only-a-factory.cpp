// expect: ok
// The object lies in one allocation with its count, so there is no constructor from `T*`.
#include <utility>

template <class T>
class Rc {
  struct Box {
    int owners;
    T value;
  };
  Box* box = nullptr;

 public:
  template <class... Args>
  static Rc make(Args&&... args) {
    Rc result;
    result.box = new Box{0, T(std::forward<Args>(args)...)};
    result.box->owners++;  // without: make
    return result;
  }
  Rc() {}
  Rc(const Rc& other) : box(other.box) {
    if (box) box->owners++;
  }
  Rc(Rc&& other) : box(other.box) {
    other.box = nullptr;
  }
  ~Rc() {
    if (box && --box->owners == 0) delete box;
  }
  Rc& operator=(Rc other) {
    swap(*this, other);
    return *this;
  }
  friend void swap(Rc& a, Rc& b) {
    std::swap(a.box, b.box);
  }
  T* operator->() const { return &box->value; }
  explicit operator bool() const { return box; }
};

int main() {
  auto a = Rc<int>::make(1);
  Rc<int> b;
  b = a;
  a = Rc<int>::make(2);
}
