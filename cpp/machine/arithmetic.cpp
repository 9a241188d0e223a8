#include "machine/arithmetic.h"

#include <cmath>

#include "program/comparison.h"

namespace playground {
namespace {

using ir::Operator;
using ir::Scalar;

bool compareValues(Operator operation, Scalar scalar, Value left, Value right, const Recording& recording) {
  if (isSigned(scalar)) return compareNumbers(operation, asSigned(left), asSigned(right));
  if (isFloating(scalar)) return compareNumbers(operation, asDouble(left), asDouble(right));
  if (scalar == Scalar::Pointer && operation > Operator::NotEqual) {
    return compareNumbers(operation, recording.addressOf(left), recording.addressOf(right));
  }
  return compareNumbers(operation, left, right);
}

Value rounded(double number, Scalar scalar) {
  return fromDouble(scalar == Scalar::F32 ? static_cast<float>(number) : number);
}

double calculateFloating(Operator operation, double left, double right) {
  switch (operation) {
    case Operator::Add:
      return left + right;
    case Operator::Subtract:
      return left - right;
    case Operator::Multiply:
      return left * right;
    default:
      return left / right;
  }
}

[[gnu::noinline]] void warnOfNumber(FaultKind kind, Value number, Recorder& recorder) {
  recorder.warn({.kind = kind, .number = asSigned(number)});
}

// `bits` is a result in 64 bits, in which it may itself have overflowed.
Value wrapped(std::int64_t bits, bool hasOverflowed, Scalar scalar, Recorder& recorder) {
  const Value result = fromBits(static_cast<Value>(bits), scalar);
  if (scalar == Scalar::I32 ? asSigned(result) != bits : scalar == Scalar::I64 && hasOverflowed) {
    warnOfNumber(FaultKind::SignedOverflow, result, recorder);
  }
  return result;
}

Value divide(Operator operation, Scalar scalar, Value left, Value right, Recorder& recorder) {
  if (right == 0) recorder.fail({.kind = FaultKind::DivisionByZero});
  if (!isSigned(scalar)) return operation == Operator::Divide ? left / right : left % right;
  const std::int64_t least = scalar == Scalar::I64 ? INT64_MIN : INT32_MIN;
  if (asSigned(left) == least && asSigned(right) == -1) recorder.fail({.kind = FaultKind::DivisionOverflow});
  return static_cast<Value>(operation == Operator::Divide ? asSigned(left) / asSigned(right)
                                                          : asSigned(left) % asSigned(right));
}

Value shift(Operator operation, Scalar scalar, Value value, Value count, Recorder& recorder) {
  const Value width = sizeOf(scalar) == 8 ? 64 : 32;
  if (count >= width) warnOfNumber(FaultKind::BadShift, count, recorder);
  count %= width;
  if (operation == Operator::ShiftLeft) return fromBits(value << count, scalar);
  return isSigned(scalar) ? static_cast<Value>(asSigned(value) >> count) : value >> count;
}

bool fitsInteger(double number, Scalar to) {
  const double beyond = std::ldexp(1, static_cast<int>(8 * sizeOf(to)) - (isSigned(to) ? 1 : 0));
  return std::trunc(number) < beyond && std::trunc(number) >= (isSigned(to) ? -beyond : 0);
}

// What does not fit becomes the least integer of the width that the processor converts in.
Value truncated(double number, Scalar to, Recorder& recorder) {
  if (!fitsInteger(number, to)) warnOfNumber(FaultKind::ConversionOverflow, fromDouble(number), recorder);
  if (to == Scalar::U64 && number >= 0x1p63 && number < 0x1p64) return static_cast<Value>(number);
  const bool isWide = sizeOf(to) == 8 || to == Scalar::U32;
  const double bound = isWide ? 0x1p63 : 0x1p31;
  return fromBits(static_cast<Value>(static_cast<std::int64_t>(number > -bound && number < bound ? number : -bound)),
                  to);
}

template <typename Integer>
Value toFloating(Integer number, Scalar to) {
  return fromDouble(to == Scalar::F32 ? static_cast<float>(number) : static_cast<double>(number));
}

}  // namespace

Value calculate(Operator operation, Scalar scalar, Value left, Value right, Recorder& recorder) {
  if (operation >= Operator::Equal) return compareValues(operation, scalar, left, right, recorder.recording) ? 1 : 0;
  if (isFloating(scalar)) return rounded(calculateFloating(operation, asDouble(left), asDouble(right)), scalar);
  std::int64_t bits = 0;
  bool hasOverflowed = false;
  switch (operation) {
    case Operator::Add:
      hasOverflowed = __builtin_add_overflow(asSigned(left), asSigned(right), &bits);
      break;
    case Operator::Subtract:
      hasOverflowed = __builtin_sub_overflow(asSigned(left), asSigned(right), &bits);
      break;
    case Operator::Multiply:
      hasOverflowed = __builtin_mul_overflow(asSigned(left), asSigned(right), &bits);
      break;
    case Operator::Divide:
    case Operator::Remainder:
      return divide(operation, scalar, left, right, recorder);
    case Operator::ShiftLeft:
    case Operator::ShiftRight:
      return shift(operation, scalar, left, right, recorder);
    case Operator::And:
      return left & right;
    case Operator::Or:
      return left | right;
    default:
      return left ^ right;
  }
  return wrapped(bits, hasOverflowed, scalar, recorder);
}

Value negate(Scalar scalar, Value value, Recorder& recorder) {
  return isFloating(scalar) ? fromDouble(-asDouble(value)) : calculate(Operator::Subtract, scalar, 0, value, recorder);
}

Value convert(Value value, Scalar from, Scalar to, Recorder& recorder) {
  if (to == Scalar::Bool) return (isFloating(from) ? asDouble(value) != 0 : value != 0) ? 1 : 0;
  if (to == Scalar::Pointer) return from == Scalar::Pointer ? value : 0;
  if (isFloating(from)) return isFloating(to) ? rounded(asDouble(value), to) : truncated(asDouble(value), to, recorder);
  if (isFloating(to)) return isSigned(from) ? toFloating(asSigned(value), to) : toFloating(value, to);
  return fromBits(from == Scalar::Pointer ? recorder.recording.addressOf(value) : value, to);
}

}  // namespace playground
