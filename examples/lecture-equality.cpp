// What the compiler does not supply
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
  //> New: as in Java, two pointers are equal if they
  //> point to the same object.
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
  //> Since C++20, writing `==` also gives `!=`.
  std::cout << (a == b) << (a != b) << "\n";
}

/* Lesson
Watch: Both comparisons run `operator==`.
About: The compiler supplies a missing copy, assignment or destructor, though
  none that counts. It supplies no `==`.
Try: Remove `operator==`. Put it back, and remove the copy constructor.
Further: supplied-copy, no-equality
Tools: inside
Expect: ok
*/
