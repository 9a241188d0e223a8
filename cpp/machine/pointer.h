// pointer.h: how the program's memory holds pointers, and what each of its bytes knows about itself.
#pragma once

#include <cstdint>

#include "program/shape.h"

namespace playground {

using AllocationId = std::uint32_t;

// An allocation and a signed offset in it, never a host address. Allocation 0 is null, or a field of null.
using Pointer = std::uint64_t;

constexpr Pointer makePointer(AllocationId allocation, std::int32_t offset = 0) {
  return Pointer{allocation} << 32U | static_cast<std::uint32_t>(offset);
}
constexpr AllocationId allocationOf(Pointer pointer) { return static_cast<AllocationId>(pointer >> 32U); }
constexpr std::int32_t offsetOf(Pointer pointer) { return static_cast<std::int32_t>(pointer); }

enum class ByteState : std::uint8_t {
  Unset,
  Data,         // eight zeros of it are also a null pointer
  PointerHead,  // the first byte of a Pointer
  PointerTail,  // one of the other seven
  Destroyed,
  // A container's unused capacity. Only the machine tells these apart; to a replay they are as before.
  Spare,    // it has never held an element
  Removed,  // it held one
};

constexpr bool isUnusedCapacity(ByteState state) { return state == ByteState::Spare || state == ByteState::Removed; }
// No object lives in the byte.
constexpr bool isVacant(ByteState state) { return state == ByteState::Destroyed || isUnusedCapacity(state); }
constexpr bool isOfPointer(ByteState state) {
  return state == ByteState::PointerHead || state == ByteState::PointerTail;
}

struct Cell {
  std::uint8_t value = 0;
  ByteState state = ByteState::Unset;
};

}  // namespace playground
