// Each member calls TRACE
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
    //> New: each member that counts says its name.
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

struct Note {
  Vtable<Note>* __vptr;
  static void __delete(Note* self) { delete self; }
};
Vtable<Note> vtable = {Note::__delete};

int main() {
  Ptr<Note> a = new Note{&vtable};
  Ptr<Note> b = a;
  b = a;
}

/* Lesson
Watch: The output gains a line for each operation.
About: Compile this program, and it prints the same lines.
Try: Assign `new Note{&vtable}` to `b`. The trace shows a temporary.
Further: trace
Tools: inside
Expect: ok
*/
