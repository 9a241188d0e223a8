// Rejected: __delete takes a Ptr
#include <iostream>

template <typename T>
class Ptr {
  T* addr;
  size_t* counter;

  template <typename U>
  friend class Ptr;

 public:
  Ptr(T* addr = nullptr)
      : addr(addr), counter(new size_t(1)) {}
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
      //> Changed: passing `*this` makes a copy. That
      //> takes the count from 0 to 1, and back to 0.
      if (addr) addr->__vptr->__delete(*this);
      delete counter;
    }
  }
  T* operator->() const { return addr; }
};

template <typename T>
struct Vtable {
  void (*__delete)(Ptr<T>);
};

struct Note {
  Vtable<Note>* __vptr;
  static void __delete(Ptr<Note> self) {
    delete self.operator->();
  }
};
Vtable<Note> vtable = {Note::__delete};

int main() {
  Ptr<Note> note = new Note{&vtable};
}

/* Lesson
Watch: The count reaches 0 twice.
About: Every other method takes a `Ptr`. But here the parameter's destructor
  finds 0, and starts to delete again. So `__delete` takes a raw address.
Try: Empty `__delete`, and it is called again and again, without end.
Further: delete-by-value
Repaired: lecture-delete-slot
Tools: inside
Expect: use-after-free
*/
