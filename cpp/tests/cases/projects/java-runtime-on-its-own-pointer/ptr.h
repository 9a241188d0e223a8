#pragma once
#include <cstddef>
namespace __rt {
template <typename T>
class Ptr {
  template <typename U>
  friend class Ptr;
  T* addr;
  size_t* counter;
  void release() {
    if (--*counter != 0) return;
    if (addr) addr->__vptr->__delete(addr);
    delete counter;
  }

 public:
  Ptr(T* addr = 0) : addr(addr), counter(new size_t(1)) {}
  Ptr(const Ptr& other) : addr(other.addr), counter(other.counter) { ++*counter; }
  template <typename U>
  Ptr(const Ptr<U>& other) : addr((T*)other.addr), counter(other.counter) { ++*counter; }
  ~Ptr() { release(); }
  Ptr& operator=(const Ptr& right) {
    ++*right.counter;
    release();
    addr = right.addr;
    counter = right.counter;
    return *this;
  }
  T& operator*() const { return *addr; }
  T* operator->() const { return addr; }
};
}  // namespace __rt
