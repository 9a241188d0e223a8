// The address defaults to null
#include <iostream>

template <typename T>
class Ptr {
  T* addr;
  size_t* counter;

 public:
  //> New: `= nullptr`. Null gets a counter too, so
  //> counting needs no test for it.
  Ptr(T* addr = nullptr)
      : addr(addr), counter(new size_t(1)) {}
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
  //> The elements of an array are constructed with no
  //> arguments.
  Ptr<Note> shelf[3];
}

/* Lesson
Watch: Three counters, and no `Note`.
About: Back to the counter on the heap. A default address lets arrays of `Ptr`
  be initialised.
Try: Remove `= nullptr`.
Further: null-pointers
Tools: inside
Expect: ok
*/
