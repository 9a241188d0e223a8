// Exercise: one solution
#include <utility>

template <typename T>
class Ptr {
  T* addr;
  int* counter;

  template <typename U>
  friend class Ptr;

 public:
  Ptr(T* addr = nullptr)
      : addr(addr), counter(new int(1)) {}
  Ptr(const Ptr& other)
      : addr(other.addr), counter(other.counter) {
    ++*counter;
  }
  template <typename U>
  Ptr(const Ptr<U>& other)
      : addr((T*)other.addr), counter(other.counter) {
    ++*counter;
  }
  ~Ptr() {
    if (--*counter == 0) {
      delete addr;
      delete counter;
    }
  }
  Ptr& operator=(const Ptr& right) {
    Ptr copy = right;
    std::swap(addr, copy.addr);
    std::swap(counter, copy.counter);
    return *this;
  }
  T* operator->() const { return addr; }
};

struct Note {
  int value;
};

int main() {
  Ptr<Note> a = new Note{1};
  Ptr<Note> b = a;
  Ptr<Note> c = new Note{2};
  c = b;
}

/* Lesson
Watch: In the assignment, `copy` leaves with the old object and lets go of
  it.
About: This assignment is known as copy and swap. The copy constructor does
  the sharing and the destructor does the letting go, which comes last
  without any care on your part.
Try: Break one line, such as a `++*counter;`, and see which scenarios Check
  my pointer fails.
Tools: check
Expect: ok
*/
