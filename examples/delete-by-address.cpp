// __delete takes an address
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
      T::__delete(addr);
      delete counter;
    }
  }
  T* raw() const { return addr; }
};

struct Note {
  int value;
  static void __delete(Note* self) { delete self; }
};

int main() {
  Ptr<Note> note = new Note{7};
}

/* Lesson
Watch: The count reaches 0 once, and stays there.
About: By the time `__delete` runs, the object has no owners and should get
  no new one. A raw address counts nothing, which is just what is needed.
Try: Add `Ptr<Note> again = self;` at the start of `__delete`.
Tools: inside
Expect: ok
*/
