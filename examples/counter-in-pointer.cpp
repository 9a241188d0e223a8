// Rejected: the counter in the pointer
#include <iostream>

template <typename T>
class Ptr {
  T* addr;
  int count;

 public:
  Ptr(T* addr) : addr(addr), count(1) {}
  Ptr(const Ptr& other)
      : addr(other.addr), count(other.count + 1) {}
  ~Ptr() {  //> Each pointer goes by a count of its own.
    if (--count == 0) delete addr;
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
Watch: The copy's count says 2 while that of `local` says 1.
About: Each pointer has a count of its own, and none can reach the others to
  keep them up to date. `local` never hears of its copy, so it deletes the
  `Note` on its way out.
Try: Declare `mutable int count;` and copy with `count(++other.count)`. Both
  now say 2. Does either reach 0?
Repaired: counter-on-heap
Tools: inside
Expect: use-after-free
*/
