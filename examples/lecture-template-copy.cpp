// A fault: the template as the only copy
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
  // Changed: the copy constructor is gone. Does this not
  // cover `U = T`?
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
  //> A template is never a copy constructor. With none,
  //> the compiler's own runs, and does not count.
  Ptr<Note> b = a;
}

/* Lesson
Watch: The copy prints no trace, and the count stays at 1.
About: So the first destructor frees the counter, and the second reads it. A
  `Ptr` needs both constructors.
Try: Write the copy constructor again.
Repaired: template-and-copy
Expect: use-after-free
*/
