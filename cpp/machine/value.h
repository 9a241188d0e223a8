// value.h: a scalar as a register holds it. An integer is extended by its own sign, and a float is held as a double.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "machine/pointer.h"
#include "program/arithmetic.h"

namespace playground {

using Value = std::uint64_t;

using ir::asDouble;
using ir::asSigned;
using ir::fromDouble;

// The value whose bytes in memory are the low ones of `bits`.
inline Value fromBits(std::uint64_t bits, ir::Scalar scalar) {
  switch (scalar) {
    case ir::Scalar::Bool:
      return static_cast<std::uint8_t>(bits) != 0 ? 1 : 0;
    case ir::Scalar::I8:
      return static_cast<Value>(static_cast<std::int8_t>(bits));
    case ir::Scalar::U8:
      return static_cast<std::uint8_t>(bits);
    case ir::Scalar::I16:
      return static_cast<Value>(static_cast<std::int16_t>(bits));
    case ir::Scalar::U16:
      return static_cast<std::uint16_t>(bits);
      [[likely]] case ir::Scalar::I32 : return static_cast<Value>(static_cast<std::int32_t>(bits));
    case ir::Scalar::U32:
      return static_cast<std::uint32_t>(bits);
    case ir::Scalar::F32:
      return fromDouble(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
    default:
      return bits;
  }
}

inline std::uint64_t toBits(Value value, ir::Scalar scalar) {
  return scalar == ir::Scalar::F32 ? std::bit_cast<std::uint32_t>(static_cast<float>(asDouble(value))) : value;
}

// Moves a pointer by `count` times `bytes`. One that goes very far stays out of bounds instead of wrapping back in.
inline Pointer advance(Pointer pointer, std::int64_t bytes, std::int64_t count = 1) {
  constexpr std::int64_t kFar = INT32_MAX;
  const std::int64_t offset = offsetOf(pointer) + bytes * std::clamp(count, -kFar, kFar);
  return makePointer(allocationOf(pointer), static_cast<std::int32_t>(std::clamp(offset, -kFar, kFar)));
}

}  // namespace playground
