// The finished class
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
    //> New: remember the old object.
    T* oldAddr = addr;
    size_t* oldCounter = counter;
    //> Take the new one while both sides are alive.
    addr = right.addr;
    counter = right.counter;
    ++*counter;
    //> Let go last.
    release(oldAddr, oldCounter);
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
Watch: Nothing is deleted until both sides are done with.
About: `ptr.h` works in this order too.
Try: Press Check my pointer.
Further: exercise-pointer
Tools: inside
Expect: ok
*/
