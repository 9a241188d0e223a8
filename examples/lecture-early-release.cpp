// A fault: letting go too early
#include <iostream>

#define TRACE(member) std::cout << member "\n"

template <typename T>
class Ptr {
  T* addr;
  size_t* counter;

  template <typename U>
  friend class Ptr;

  static void release(T* addr, size_t* counter) {
    if (--*counter == 0) {
      if (addr) addr->__vptr->__delete(addr);
      delete counter;
    }
  }

 public:
  Ptr(T* addr = nullptr)
      : addr(addr), counter(new size_t(1)) {
    TRACE("constructor");
  }
  Ptr(const Ptr& other)
      : addr(other.addr), counter(other.counter) {
    TRACE("copy");
    ++*counter;
  }
  template <typename U>
  Ptr(const Ptr<U>& other)
      : addr((T*)other.addr), counter(other.counter) {
    TRACE("conversion");
    ++*counter;
  }
  ~Ptr() {
    TRACE("destructor");
    release(addr, counter);
  }
  Ptr& operator=(const Ptr& right) {
    TRACE("assignment");
    if (addr == right.addr) return *this;
    //> This may delete the object that holds `right`.
    release(addr, counter);
    //> Only now is `right` read.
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

struct Node {
  Vtable<Node>* __vptr;
  Ptr<Node> next;
  static void __delete(Node* self) { delete self; }
};
Vtable<Node> vtable = {Node::__delete};

int main() {
  Ptr<Node> head = new Node{&vtable, new Node{&vtable}};
  //> The right side is a field of the old object.
  head = head->next;
}

/* Lesson
Watch: `right` is gone by the time it is read.
About: The assignment of point 11 usually works. It fails where the old object
  holds either side.
Try: Add `Ptr<Node> keep = head;` before the assignment. Why does that hide
  the fault?
Further: release-own-holder
Repaired: lecture-finished
Tools: inside
Expect: use-after-free
*/
