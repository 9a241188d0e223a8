// Comparing addresses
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
  bool operator==(const Ptr& other) const {
    return addr == other.addr;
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
Watch: `a` equals `b`, but not `c`, though both notes hold 7.
About: As in Java, two pointers are equal when they point to the same
  object. Since C++20, writing `==` also gives you `!=`.
Try: Take `other` by value, as `Ptr other`. What does each comparison now do
  to a count?
Expect: ok
*/
