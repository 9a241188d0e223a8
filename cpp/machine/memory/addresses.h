// addresses.h: the numbers that a program sees for its pointers. They look like those of 64-bit Linux.
#pragma once

#include <cstdint>
#include <vector>

#include "machine/recording.h"

namespace playground {

// Hands out Allocation::place. Only stack addresses are used again, as a real stack's are.
class AddressSpace {
 public:
  std::uint32_t reserve(AllocationId id, AllocationKind kind, std::uint32_t size);
  void releaseLocal(AllocationId local);
  [[nodiscard]] std::uint32_t stackBytes() const { return stack_.empty() ? 0 : stack_.back().depth; }

 private:
  struct StackEntry {
    AllocationId id;  // 0 once it has ended
    std::uint32_t depth;
  };

  std::vector<StackEntry> stack_;
  std::uint32_t staticUnits_ = 0;
  std::uint32_t heapUnits_ = 0;
};

}  // namespace playground
