// The class: an address and a counter
#include <iostream>

template <typename T>
class Ptr {
  T* addr;
  size_t* counter;

 public:
  //> A `Ptr` is two pointers. The counter is a heap cell
  //> of its own, and starts at 1.
  Ptr(T* addr) : addr(addr), counter(new size_t(1)) {}
  //> A copy takes both pointers, and adds 1.
  Ptr(const Ptr& other)
      : addr(other.addr), counter(other.counter) {
    ++*counter;
  }
  ~Ptr() {
    //> The destructor takes 1 off.
    if (--*counter == 0) {
      //> At 0 the object goes, and then its counter.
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
}

/* Lesson
Watch: Two arrows leave every `Ptr`.
About: This class grows from lesson to lesson. First, the next two try other
  places for the counter.
Try: Remove `delete counter;`.
Further: two-fields
Tools: inside
Expect: ok
*/
