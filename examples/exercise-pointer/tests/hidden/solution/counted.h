#pragma once

template <typename T>
class Counted {
  T* addr;
  int* counter;

 public:
  Counted(T* addr = nullptr)
      : addr(addr), counter(new int(1)) {}
  Counted(const Counted& other)
      : addr(other.addr), counter(other.counter) {
    ++*counter;
  }
  ~Counted() {
    if (--*counter == 0) {
      delete addr;
      delete counter;
    }
  }
  Counted& operator=(const Counted& right) {
    // `right` may lie in the old object, so that goes last.
    Counted old = *this;
    --*counter;
    addr = right.addr;
    counter = right.counter;
    ++*counter;
    return *this;
  }
  T* operator->() const { return addr; }
  int use_count() const { return *counter; }
};
