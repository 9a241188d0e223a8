// A constructor template for upcasts
#include <iostream>

template <typename T>
class Ptr {
  T* addr;
  size_t* counter;

  // New. Point 14 says why.
  template <typename U>
  friend class Ptr;

 public:
  Ptr(T* addr = nullptr)
      : addr(addr), counter(new size_t(1)) {}
  Ptr(const Ptr& other)
      : addr(other.addr), counter(other.counter) {
    ++*counter;
  }
  //> New: a `Ptr` of any other type converts. Cast the
  //> address, and share the counter.
  template <typename U>
  Ptr(const Ptr<U>& other)
      : addr((T*)other.addr), counter(other.counter) {
    ++*counter;
  }
  ~Ptr() {
    if (--*counter == 0) {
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
  Ptr<Label> label = new Label{1};
  //> As in Java, an upcast needs no cast.
  Ptr<Shape> shape = label;
}

/* Lesson
Watch: `label` and `shape` have different types, and one counter.
About: Translated classes do not inherit. A subclass only begins with the same
  fields, so the cast is a plain one.
Try: Add `Ptr<Label> again = label;`. Which constructor runs?
Further: upcast
Tools: inside
Expect: ok
*/
