// Why the friend template
#include <iostream>

template <typename T>
class Ptr {
  T* addr;
  size_t* counter;

  // Taken out, to see what it was for.
  // template <typename U>
  // friend class Ptr;

  static void release(T* addr, size_t* counter) {
    if (--*counter == 0) {
      if (addr) addr->__vptr->__delete(addr);
      delete counter;
    }
  }

 public:
  Ptr(T* addr = nullptr)
      : addr(addr), counter(new size_t(1)) {}
  Ptr(const Ptr& other)
      : addr(other.addr), counter(other.counter) {
    ++*counter;
  }
  template <typename U>
  Ptr(const Ptr<U>& other)
      : addr((T*)other.addr), counter(other.counter) {
    ++*counter;
  }
  ~Ptr() { release(addr, counter); }
  Ptr& operator=(const Ptr& right) {
    if (addr == right.addr) return *this;
    release(addr, counter);
    addr = right.addr;
    counter = right.counter;
    ++*counter;
    return *this;
  }
  bool operator==(const Ptr& other) const {
    return addr == other.addr;
  }
  T* operator->() const { return addr; }
};

template <typename T>
struct Vtable {
  void (*__delete)(T*);
};

struct Shape {
  Vtable<Shape>* __vptr;
  static void __delete(Shape* self) { delete self; }
};
Vtable<Shape> shapes = {Shape::__delete};

struct Label {  // extends Shape
  Vtable<Label>* __vptr;
  Ptr<Shape> icon;
  static void __delete(Label* self) { delete self; }
};
Vtable<Label> labels = {Label::__delete};

int main() {
  Ptr<Label> label = new Label{&labels};
  Ptr<Shape> shape = label;
}

/* Lesson
Watch: This does not compile: `other.addr` is private.
About: `Ptr<Shape>` and `Ptr<Label>` are unrelated classes. The friend
  template opens their fields to each other.
Try: Put the two lines back.
Repaired: friend-template
Expect: compile-error
*/
