// The counter in the object, with every test
template <typename T>
class Ptr {
  T* addr;

 public:
  Ptr(T* addr = nullptr) : addr(addr) {
    if (addr) ++addr->count;
  }
  Ptr(const Ptr& other) : addr(other.addr) {
    if (addr) ++addr->count;
  }
  ~Ptr() {
    if (addr && --addr->count == 0) delete addr;
  }
  T* operator->() const { return addr; }
};

struct Note {
  int count = 0;
};

int main() {
  Ptr<Note> note = new Note;
  Ptr<Note> copy = note;
  Ptr<Note> none;
  Ptr<Note> copyOfNone = none;
}

/* Lesson
Watch: The null pointers skip the count in all three members.
About: With a test in every member this design works, and real libraries use
  it. The price is those tests, and a count field in every class that you
  point to. Our `Ptr` pays with a separate counter instead.
Try: Add `Ptr<Note> again = copy.operator->();`. Why is a second `Ptr` from
  the raw address safe in this design?
Tools: inside
Expect: ok
*/
