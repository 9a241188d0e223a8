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
    // 1. Count the new owner.
  }
  ~Counted() {
    // 2. Let go. The last owner deletes two things.
  }
  Counted& operator=(const Counted& right) {
    // 3. Share the new object; let go of the old.
    return *this;
  }
  T* operator->() const { return addr; }
  int use_count() const { return *counter; }
};
