// arena.h: owns the nodes of one run, so that trees can point freely and are freed without recursion.
#pragma once

#include <memory_resource>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "source/span.h"

namespace playground {

class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() {
    for (const Owned& owned : owned_) owned.destroy(owned.object);
  }

  template <typename T>
  T* make(T value = T{}) {
    T* object = new (memory_.allocate(sizeof(T), alignof(T))) T(std::move(value));
    if constexpr (!std::is_trivially_destructible_v<T>) {
      owned_.push_back({object, [](void* dying) { static_cast<T*>(dying)->~T(); }});
    }
    return object;
  }

  Name keep(std::string text) { return *make(std::move(text)); }

 private:
  struct Owned {
    void* object;
    void (*destroy)(void*);
  };

  std::pmr::monotonic_buffer_resource memory_;
  std::vector<Owned> owned_;
};

}  // namespace playground
