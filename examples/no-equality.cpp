// The compiler supplies no ==
#include <iostream>

template <typename T>
class Ptr {
  T* addr;
  int* counter;

 public:
  Ptr(T* addr) : addr(addr), counter(new int(1)) {}
  Ptr(const Ptr& other)
      : addr(other.addr), counter(other.counter) {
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

struct Note {
  int value;
};

int main() {
  Ptr<Note> a = new Note{7};
  Ptr<Note> b = a;
  Ptr<Note> c = new Note{7};
  std::cout << (a == b) << " " << (a != c) << "\n";
}

/* Lesson
Watch: This program does not compile: nothing says how to compare two
  `Ptr`s.
About: The compiler supplies a missing default constructor, copy
  constructor, assignment or destructor, but never a comparison that you did
  not ask for. Java's `==` on references needs an operator of our own.
Try: Add `bool operator==(const Ptr& other) const` to the class, and have it
  compare the addresses.
Repaired: equality
Expect: compile-error
*/
