#pragma once
namespace __rt {
template <typename T>
class Ptr {
  T* addr;
  int* counter;

 public:
  Ptr(T* addr = 0) : addr(addr), counter(new int(1)) {}
  Ptr(const Ptr& other) : addr(other.addr), counter(other.counter) { *counter += 2; }  // guilty
  ~Ptr() {
    if (--*counter != 0) return;
    delete addr;
    delete counter;
  }
  T* operator->() const { return addr; }
};
}  // namespace __rt
