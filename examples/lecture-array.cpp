// An array deletes its elements first
#include <iostream>

template <typename T>
class Ptr {
  T* addr;
  size_t* counter;

  template <typename U>
  friend class Ptr;

  static void release(T* addr, size_t* counter) {
    if (--*counter == 0) {
      if (addr) addr->__vptr->__delete(addr);
      delete counter;
    }
  }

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
  ~Ptr() { release(addr, counter); }
  Ptr& operator=(const Ptr& right) {
    if (addr == right.addr) return *this;
    release(addr, counter);
    addr = right.addr;
    counter = right.counter;
    ++*counter;
    return *this;
  }
  bool operator==(const Ptr& other) const {
    return addr == other.addr;
  }
  T* operator->() const { return addr; }
};

template <typename T>
struct Vtable {
  void (*__delete)(T*);
};

struct Array {
  Vtable<Array>* __vptr;
  int* __data;
  static void __delete(Array* self) {
    //> New: first the elements, while the layout still
    //> holds their address.
    delete[] self->__data;
    //> Then the layout.
    delete self;
  }
};
Vtable<Array> vtable = {Array::__delete};

int main() {
  Ptr<Array> a = new Array{&vtable, new int[3]()};
  a->__data[0] = 7;
}

/* Lesson
Watch: One count, and two blocks to free.
About: An array keeps its elements in a block of their own. `Ptr` needs no
  change: the array's `__delete` knows.
Try: Remove the `delete[]`.
Further: array-forgets-data, java-array
Expect: ok
*/
