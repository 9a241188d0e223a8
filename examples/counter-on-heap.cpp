// The counter on the heap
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

struct Desk {
  Ptr<Note> note;
};

Desk furnish() {
  Ptr<Note> local = new Note{7};
  return Desk{local};
}

int main() {
  Desk desk = furnish();
  std::cout << desk.note->value << "\n";
}

/* Lesson
Watch: Both pointers change the same number.
About: A count must be shared by all the pointers, last as long as any of
  them, and exist even for null. A cell of its own on the heap meets all
  three needs. This class is the core of our `Ptr`; it still lacks
  assignment.
Try: Remove `delete counter;`. What does the verdict say?
Tools: inside
Expect: ok
*/
