// The compiler's copy does not count
#include <iostream>

template <typename T>
class Ptr {
  T* addr;
  int* counter;

 public:
  Ptr(T* addr) : addr(addr), counter(new int(1)) {}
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
Watch: Two pointers share the counter, and it still says 1.
About: If you write no copy constructor, the compiler supplies one that
  copies each field. It does the same for assignment. Neither knows that
  `counter` is meant to count, so the first pointer to go deletes the
  object.
Try: Add `Ptr(const Ptr&) = delete;` to the class. The compiler now shows
  you where the copy is made.
Repaired: counter-on-heap
Expect: use-after-free
*/
