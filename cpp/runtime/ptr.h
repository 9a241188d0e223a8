// ptr.h: a smart pointer that counts references. It needs C++20 and nothing else:  g++ -std=c++20 program.cpp
//
// All Ptrs that share an object also share a counter, which says how many they are. The last one to go deletes the
// object and then the counter. Define PTR_TRACE before including this file to see each operation printed.
#pragma once

#include <cstddef>

// TRACE announces a member. It costs nothing unless asked for, and leaves a program's own macro of that name alone.
#pragma push_macro("TRACE")
#undef TRACE
#ifdef PTR_TRACE
#include <cstdio>
#define TRACE(member) std::fputs("Ptr: " member "\n", stdout)
#else
#define TRACE(member)
#endif

namespace __rt {

template <typename T>
class Ptr {
  // Ptr<A> and Ptr<B> are unrelated classes. This opens their fields to each other.
  template <typename U>
  friend class Ptr;

  T* addr;
  std::size_t* counter;

 public:
  using value_t = T;

  // The default lets arrays of Ptr be initialised. Null gets a counter too, so no other member has to test for it.
  Ptr(T* address = nullptr) : addr(address) {
    TRACE("constructor");
    counter = new std::size_t(1);
  }

  // A template is never a copy constructor. Without this one the compiler would write its own, which does not count.
  Ptr(const Ptr& other) : addr(other.addr), counter(other.counter) {
    TRACE("copy constructor");
    ++*counter;
  }

  // A plain cast, because the layouts of a Java class and its superclass are unrelated structs to C++.
  template <typename U>
  Ptr(const Ptr<U>& other) : addr((T*)other.addr), counter(other.counter) {
    TRACE("converting constructor");
    ++*counter;
  }

  ~Ptr() {
    TRACE("destructor");
    release(addr, counter);
  }

  // The old object is let go last: it may hold `right`, as in `p = p->next`, or even this very Ptr.
  Ptr& operator=(const Ptr& right) {
    TRACE("assignment");
    if (addr != right.addr) {
      T* oldAddr = addr;
      std::size_t* oldCounter = counter;
      addr = right.addr;
      counter = right.counter;
      ++*counter;
      release(oldAddr, oldCounter);
    }
    return *this;
  }

  T& operator*() const { return *addr; }
  T* operator->() const { return addr; }
  T* raw() const { return addr; }
  std::size_t use_count() const { return *counter; }
  explicit operator bool() const { return addr != nullptr; }

  // From these two, C++20 also makes `!=` and `nullptr == p`.
  template <typename U>
  bool operator==(const Ptr<U>& other) const {
    return addr == (T*)other.addr;
  }
  bool operator==(std::nullptr_t) const { return addr == nullptr; }

 private:
  static void release(T* object, std::size_t* count) {
    --*count;
    if (*count != 0) return;

    // T may be only a superclass of what is there. A layout's vtable knows the real type, and how to delete it.
    if constexpr (requires { object->__vptr; }) {
      if (object != nullptr) object->__vptr->__delete(object);
    } else {
      delete object;
    }
    delete count;
  }
};

}  // namespace __rt

#pragma pop_macro("TRACE")
