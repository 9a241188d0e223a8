// Assignment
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
    //> New: assignment. With equal addresses there is
    //> nothing to do.
    if (addr == right.addr) return *this;
    //> Otherwise let go of the old object, just as the
    //> destructor does.
    release(addr, counter);
    //> Then share the new one, as a copy does.
    addr = right.addr;
    counter = right.counter;
    ++*counter;
    return *this;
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
  Ptr<Note> b = new Note{&vtable};
  a = a;
  a = b;
}

/* Lesson
Watch: `a = a` changes nothing, and `a = b` deletes a `Note`.
About: The destructor's work has moved into `release`, so that both can use
  it. This order hides a fault, which point 18 finds.
Try: Remove the test for equal addresses.
Further: assignment
Tools: inside
Expect: ok
*/
