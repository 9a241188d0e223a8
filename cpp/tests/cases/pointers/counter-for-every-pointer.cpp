// expect: ok
// Even a null pointer has a counter. Every member spells out its own counting.
#include <cstddef>
#include <iostream>

template <typename T>
struct SmartPtr {
  T* ptr;
  int* refs;

  SmartPtr(T* p = nullptr) : ptr(p), refs(new int(1)) {}
  SmartPtr(const SmartPtr<T>& rhs) : ptr(rhs.ptr), refs(rhs.refs) {
    (*refs)++;
  }
  template <typename U>
  SmartPtr(const SmartPtr<U>& rhs) : ptr(rhs.ptr), refs(rhs.refs) {
    (*refs)++;
  }
  ~SmartPtr() {
    release();
  }
  void release() {
    if (--(*refs) != 0) return;
    if (ptr) std::cout << "deleting " << *ptr << "\n";
    delete ptr;
    delete refs;
  }
  SmartPtr<T>& operator=(const SmartPtr<T>& rhs) {
    T* p = rhs.ptr;
    int* r = rhs.refs;
    (*r)++;
    release();
    ptr = p;
    refs = r;
    return *this;
  }
  template <typename U>
  SmartPtr<T>& operator=(const SmartPtr<U>& rhs) {
    T* p = rhs.ptr;
    int* r = rhs.refs;
    (*r)++;
    release();  // without: upcast-assign
    ptr = p;
    refs = r;
    return *this;
  }
  SmartPtr<T>& operator=(T* p) {
    release();  // without: assign an address
    ptr = p;
    refs = new int(1);
    return *this;
  }
  SmartPtr<T>& operator=(std::nullptr_t) {
    release();
    ptr = nullptr;  // without: assign nullptr
    refs = new int(1);
    return *this;
  }
  T* operator->() { return ptr; }
  T& operator*() { return *ptr; }
};

int main() {
  SmartPtr<int> a = new int(1);
  SmartPtr<int> b = a;
  a = new int(2);
  b = nullptr;
}
