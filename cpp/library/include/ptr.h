// What a program sees of cpp/runtime/ptr.h. It does no counting: each intrinsic runs that member of the compiled header
// on this Ptr's two fields.
#pragma once
#include <cstddef>

#ifdef PTR_TRACE
#include <cstdio>
#define __PTR_TRACED true
#else
#define __PTR_TRACED false
#endif

void __ptr_construct(void* self, bool traced, const void* address);
void __ptr_copy(void* self, bool traced, const void* other);
void __ptr_convert(void* self, bool traced, const void* other, const void* address);
// These two stop where the header deletes an object, and return that. __ptr_resume does the rest.
void* __ptr_destroy(void* self, bool traced, bool hasTable);
void* __ptr_assign(void* self, bool traced, bool hasTable, const void* right);
void __ptr_resume();

#define __PTR_RELEASING(operation) \
  T* object = (T*)operation; \
  if (object) { \
    if constexpr (__has_vptr(T)) { \
      object->__vptr->__delete(object); \
    } else { \
      delete object; \
    } \
    __ptr_resume(); \
  }

namespace __rt {
template <typename T> class [[playground::role("owner")]] Ptr {
  template <typename U> friend class Ptr;

  [[playground::role("target")]] T* addr;
  [[playground::role("counter")]] size_t* counter;

 public:
  using value_t = T;

  Ptr(T* address = nullptr) {
    __ALLOCATES_DIFFERENTLY("`Ptr`");
    __ptr_construct(this, __PTR_TRACED, address);
  }
  Ptr(const Ptr& other) { __ptr_copy(this, __PTR_TRACED, &other); }
  template <typename U> Ptr(const Ptr<U>& other) { __ptr_convert(this, __PTR_TRACED, &other, (T*)other.addr); }
  ~Ptr() { __PTR_RELEASING(__ptr_destroy(this, __PTR_TRACED, __has_vptr(T))); }
  Ptr& operator=(const Ptr& right) {
    __PTR_RELEASING(__ptr_assign(this, __PTR_TRACED, __has_vptr(T), &right));
    return *this;
  }

  T& operator*() const { return *addr; }
  T* operator->() const { return addr; }
  T* raw() const { return addr; }
  size_t use_count() const { return *counter; }
  explicit operator bool() const { return addr != nullptr; }

  template <typename U> bool operator==(const Ptr<U>& other) const { return addr == (T*)other.addr; }
  bool operator==(std::nullptr_t) const { return addr == nullptr; }
};
}  // namespace __rt
