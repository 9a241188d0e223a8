// __delete must not take a Ptr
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
      T::__delete(*this);
      delete counter;
    }
  }
  T* raw() const { return addr; }
};

struct Note {
  int value;
  static void __delete(Ptr<Note> self) {
    delete self.raw();
  }
};

int main() {
  Ptr<Note> note = new Note{7};
}

/* Lesson
Watch: The count goes from 0 back to 1, then to 0 again, and `__delete` is
  called once more.
About: Every other method takes its object as a `Ptr`, so why not this one?
  Because the parameter is a copy. It revives the dead count, and its
  destructor finds zero again and starts another deletion, with another
  copy.
Try: Remove the line `delete self.raw();`, so that the second call survives.
  Does the calling ever end?
Repaired: delete-by-address
Tools: inside
Expect: double-delete
*/
