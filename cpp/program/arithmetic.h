// arithmetic.h: what operators and conversions do to numbers, the same before a run and during it.
//
// Where C++ leaves a result undefined, the Outcome says why, and holds what x86-64 gives if it gives anything. The
// checker folds only what is defined, and leaves the rest for the machine to report.
//
// It is all inline, so that the machine's inner loop has it without a call.
#pragma once

#include <bit>
#include <cassert>
#include <cmath>
#include <cstdint>

#include "program/program.h"

namespace playground::ir {

// A number as a register or a Constant holds it: an integer extended by its own sign, or the bits of a double (F32
// too).
using Bits = std::uint64_t;

inline double asDouble(Bits value) { return std::bit_cast<double>(value); }
inline std::int64_t asSigned(Bits value) { return static_cast<std::int64_t>(value); }
inline Bits fromDouble(double number) { return std::bit_cast<Bits>(number); }

enum class Undefined : std::uint8_t {
  No,
  SignedOverflow,
  BadShift,
  ConversionOverflow,
  DivisionByZero,
  DivisionOverflow
};

struct Outcome {
  Bits value = 0;
  Undefined undefined = Undefined::No;
};

namespace detail {

// Keeps the low bits that fit, as a conversion between integers does.
[[gnu::always_inline]] inline Bits wrapTo(Scalar integer, Bits bits) {
  assert(isInteger(integer));
  // The commonest two need no look-up of their width.
  if (integer == Scalar::I32) return static_cast<Bits>(static_cast<std::int32_t>(bits));
  if (integer == Scalar::I64) return bits;
  const unsigned unused = 64 - 8 * sizeOf(integer);
  return isSigned(integer) ? static_cast<Bits>(asSigned(bits << unused) >> unused) : bits << unused >> unused;
}

// Straight from `Number`: by way of a double, a long integer would be rounded twice on its way to a `float`.
template <typename Number>
Bits roundTo(Scalar floating, Number number) {
  return fromDouble(floating == Scalar::F32 ? static_cast<float>(number) : static_cast<double>(number));
}

// What does not fit becomes the least integer of the width that the processor converts in.
inline Outcome truncateTo(Scalar integer, double number) {
  const double beyond = std::ldexp(1, static_cast<int>(8 * sizeOf(integer)) - (isSigned(integer) ? 1 : 0));
  const double whole = std::trunc(number);
  if (whole < beyond && whole >= (isSigned(integer) ? -beyond : 0))
    return {whole < 0 ? static_cast<Bits>(static_cast<std::int64_t>(whole)) : static_cast<Bits>(whole)};
  const double bound = sizeOf(integer) == 8 || integer == Scalar::U32 ? 0x1p63 : 0x1p31;
  const auto converted = static_cast<std::int64_t>(number > -bound && number < bound ? number : -bound);
  return {wrapTo(integer, converted), Undefined::ConversionOverflow};
}

template <typename Number>
[[gnu::always_inline]] inline bool compare(Operator operation, Number left, Number right) {
  using enum Operator;
  if (left < right) return operation == Less || operation == LessEqual || operation == NotEqual;
  if (left > right) return operation == Greater || operation == GreaterEqual || operation == NotEqual;
  if (left == right) return operation == Equal || operation == LessEqual || operation == GreaterEqual;
  return operation == NotEqual;  // a NaN
}

// `exact` is a result in 64 bits, unless it has overflowed those too.
[[gnu::always_inline]] inline Outcome checkOverflow(Scalar scalar, std::int64_t exact, bool hasOverflowed) {
  const Bits result = wrapTo(scalar, exact);
  const bool isUndefined = isSigned(scalar) && (hasOverflowed || asSigned(result) != exact);
  return {result, isUndefined ? Undefined::SignedOverflow : Undefined::No};
}

[[gnu::always_inline]] inline Outcome divide(bool wantsRemainder, Scalar scalar, Bits left, Bits right) {
  if (right == 0) return {0, Undefined::DivisionByZero};
  if (!isSigned(scalar)) return {wantsRemainder ? left % right : left / right};
  const std::int64_t least = scalar == Scalar::I64 ? INT64_MIN : INT32_MIN;
  if (asSigned(left) == least && asSigned(right) == -1) return {0, Undefined::DivisionOverflow};
  return {static_cast<Bits>(wantsRemainder ? asSigned(left) % asSigned(right) : asSigned(left) / asSigned(right))};
}

[[gnu::always_inline]] inline Outcome shift(bool isLeft, Scalar scalar, Bits value, Bits count) {
  const Bits width = sizeOf(scalar) == 8 ? 64 : 32;
  const Undefined undefined = count < width ? Undefined::No : Undefined::BadShift;
  count %= width;
  if (isLeft) return {wrapTo(scalar, value << count), undefined};
  return {isSigned(scalar) ? static_cast<Bits>(asSigned(value) >> count) : value >> count, undefined};
}

}  // namespace detail

// `scalar` is that of the left operand. Pointers can only be compared, and are taken as the numbers given.
[[gnu::always_inline]] inline Outcome calculate(Operator operation, Scalar scalar, Bits left, Bits right) {
  using namespace detail;
  const bool isReal = isFloating(scalar);
  assert(!isReal || !takesOnlyIntegers(operation));
  std::int64_t exact = 0;
  bool hasOverflowed = false;
  switch (operation) {
    case Operator::Add:
      if (isReal) return {roundTo(scalar, asDouble(left) + asDouble(right))};
      hasOverflowed = __builtin_add_overflow(asSigned(left), asSigned(right), &exact);
      break;
    case Operator::Subtract:
      if (isReal) return {roundTo(scalar, asDouble(left) - asDouble(right))};
      hasOverflowed = __builtin_sub_overflow(asSigned(left), asSigned(right), &exact);
      break;
    case Operator::Multiply:
      if (isReal) return {roundTo(scalar, asDouble(left) * asDouble(right))};
      hasOverflowed = __builtin_mul_overflow(asSigned(left), asSigned(right), &exact);
      break;
    case Operator::Divide:
    case Operator::Remainder:
      if (isReal) return {roundTo(scalar, asDouble(left) / asDouble(right))};
      return divide(operation == Operator::Remainder, scalar, left, right);
    case Operator::ShiftLeft:
    case Operator::ShiftRight:
      return shift(operation == Operator::ShiftLeft, scalar, left, right);
    case Operator::And:
      return {left & right};
    case Operator::Or:
      return {left | right};
    case Operator::Xor:
      return {left ^ right};
    case Operator::Equal:
    case Operator::NotEqual:
    case Operator::Less:
    case Operator::LessEqual:
    case Operator::Greater:
    case Operator::GreaterEqual:
      if (isReal) return {compare(operation, asDouble(left), asDouble(right))};
      return {isSigned(scalar) ? compare(operation, asSigned(left), asSigned(right)) : compare(operation, left, right)};
  }
  return checkOverflow(scalar, exact, hasOverflowed);
}

inline Outcome negate(Scalar scalar, Bits value) {
  return isFloating(scalar) ? Outcome{fromDouble(-asDouble(value))} : calculate(Operator::Subtract, scalar, 0, value);
}

// A pointer is taken as the number given. The only number that becomes a pointer is zero.
[[gnu::always_inline]] inline Outcome convert(Bits value, Scalar from, Scalar to) {
  using namespace detail;
  if (to == Scalar::Bool) return {isFloating(from) ? asDouble(value) != 0 : value != 0};
  if (to == Scalar::Pointer) return {from == Scalar::Pointer ? value : 0};
  if (isFloating(from)) return isFloating(to) ? Outcome{roundTo(to, asDouble(value))} : truncateTo(to, asDouble(value));
  if (isFloating(to)) return {isSigned(from) ? roundTo(to, asSigned(value)) : roundTo(to, value)};
  return {wrapTo(to, value)};
}

}  // namespace playground::ir
