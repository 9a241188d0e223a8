// Delete through the vtable
#include <iostream>

template <typename T>
class Ptr {
  T* addr;
  size_t* counter;

  template <typename U>
  friend class Ptr;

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
  ~Ptr() {
    if (--*counter == 0) {
      //> New: the object's own vtable says how to delete
      //> it.
      if (addr) addr->__vptr->__delete(addr);
      delete counter;
    }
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
  //> The call arrives at the dynamic type.
  static void __delete(Label* self) { delete self; }
};
Vtable<Label> labels = {Label::__delete};

int main() {
  Ptr<Shape> shape = Ptr<Label>(new Label{&labels});
}

/* Lesson
Watch: The last owner is a `Ptr<Shape>`, yet `Label::__delete` runs.
About: The `__delete` slot is a virtual destructor, built by hand. From here
  on, every object starts with a `__vptr`.
Try: Give the `Label` an icon: `new Label{&labels, new Shape{&shapes}}`.
Further: delete-slot, translated-class
Tools: inside, vtables
Expect: ok
*/
