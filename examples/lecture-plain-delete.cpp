// Plain delete is not enough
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
      //> `delete` goes by `T`, which may be only a
      //> superclass of what is there.
      delete addr;
      delete counter;
    }
  }
  T* operator->() const { return addr; }
};

struct Shape {
  int x;
};

struct Label {  // extends Shape
  int x;
  Ptr<Shape> icon;
};

int main() {
  //> Once this temporary has gone, the only owner is a
  //> `Ptr<Shape>`.
  Ptr<Shape> shape = Ptr<Label>(new Label{1});
}

/* Lesson
Watch: A `Label` is deleted as if it were a `Shape`.
About: The size is wrong, and the field `icon` is never destroyed.
Try: Make `shape` a `Ptr<Label>`.
Further: plain-delete
Repaired: lecture-delete-slot
Tools: inside
Expect: wrong-type-delete
*/
