// Rejected: the counter in the object
template <typename T>
class Ptr {
  T* addr;

 public:
  Ptr(T* addr = nullptr) : addr(addr) {
    if (addr) ++addr->count;  //> Each use needs a test.
  }
  Ptr(const Ptr& other) : addr(other.addr) {
    ++addr->count;  //> Null has no count to add to.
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
Watch: Copying `note` works. Copying `none` has no object to count in.
About: Keeping the count in the object saves an allocation. But null has no
  fields, so every operation needs a test for it, and this copy constructor
  lacks one.
Try: Move the test: add it to the copy constructor and take it out of the
  destructor. Where is the crash now?
Repaired: counter-in-object-tested
Tools: inside
Expect: null-dereference
*/
