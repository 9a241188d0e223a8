// What no counting can free
#include <iostream>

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

struct Node {
  Vtable<Node>* __vptr;
  Ptr<Node> next;
  static void __delete(Node* self) { delete self; }
};
Vtable<Node> vtable = {Node::__delete};

int main() {
  Ptr<Node> a = new Node{&vtable};
  a->next = new Node{&vtable};
  //> This closes a cycle.
  a->next->next = a;
  //> `a` lets go. In a cycle, that leaves every count
  //> above 0.
}

/* Lesson
Watch: At the last brace, two nodes become unreachable.
About: The class is not at fault. A tracing collector would free these two,
  but counting cannot.
Try: Add `a->next = nullptr;` at the end.
Repaired: cycle-broken
Tools: collector
Expect: leak 4
*/
