// Exercise: write your own Ptr
template <typename T>
class Ptr {
  T* addr;
  int* counter;

 public:
  Ptr(T* addr = nullptr)
      : addr(addr), counter(new int(1)) {}
  Ptr(const Ptr& other)
      : addr(other.addr), counter(other.counter) {
    // 1. Count the new owner.
  }
  ~Ptr() {
    // 2. Let go. The last owner deletes two things.
  }
  Ptr& operator=(const Ptr& right) {
    // 3. Share the new object; let go of the old.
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
Watch: As it stands, nothing is counted and everything leaks.
About: Fill in the three gaps, and press Check my pointer after each. It
  runs your class through a set of scenarios, and opens a failing one at the
  step where it first goes wrong.
Try: Once nothing fails, add a constructor template and a friend, so that
  the upcast scenario applies too.
Repaired: exercise-solved
Tools: check
Expect: leak 4
*/
