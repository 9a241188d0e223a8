// scalar.h: how a value that fits a register is stored.
#pragma once

#include <cstdint>

namespace playground::ir {

// None marks a node that yields nothing.
enum class Scalar : std::uint8_t { None, Bool, I8, U8, I16, U16, I32, U32, I64, U64, F32, F64, Pointer };

constexpr bool isSigned(Scalar scalar) {
  return scalar == Scalar::I8 || scalar == Scalar::I16 || scalar == Scalar::I32 || scalar == Scalar::I64;
}
constexpr bool isUnsigned(Scalar scalar) {
  return scalar == Scalar::U8 || scalar == Scalar::U16 || scalar == Scalar::U32 || scalar == Scalar::U64;
}
// A Bool is not one.
constexpr bool isInteger(Scalar scalar) { return isSigned(scalar) || isUnsigned(scalar); }
constexpr bool isFloating(Scalar scalar) { return scalar == Scalar::F32 || scalar == Scalar::F64; }

constexpr std::uint32_t sizeOf(Scalar scalar) {
  switch (scalar) {
    case Scalar::None:
      break;
    case Scalar::Bool:
    case Scalar::I8:
    case Scalar::U8:
      return 1;
    case Scalar::I16:
    case Scalar::U16:
      return 2;
    case Scalar::I32:
    case Scalar::U32:
    case Scalar::F32:
      return 4;
    case Scalar::I64:
    case Scalar::U64:
    case Scalar::F64:
    case Scalar::Pointer:
      return 8;
  }
  return 0;
}

}  // namespace playground::ir
