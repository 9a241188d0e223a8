#pragma once
#include <iostream>
namespace __rt {
template <class T>
struct ByDelete {
  static void end(T* object) { delete object; }
};
template <class T, template <class> class Policy = ByDelete>
class Ptr {
  T* object;
  int* owners;

 public:
  Ptr(T* made = 0) : object(made), owners(new int(1)) {}
  Ptr(const Ptr& other) : object(other.object), owners(other.owners) { std::cout << "now " << ++*owners << "\n"; }
  ~Ptr() {
    if (--*owners == 0) {
      Policy<T>::end(object);
      delete owners;
    }
  }
  T* operator->() const { return object; }
};
}  // namespace __rt
