#include "machine/arithmetic.h"

#include "program/arithmetic.h"

namespace playground {
namespace {

using ir::Scalar;
using ir::Undefined;

// A warning about an overflow shows the result, and any other shows the `operand` that is out of range.
[[gnu::noinline]] void reportUndefined(Undefined undefined, Value result, Value operand, Recorder& recorder) {
  switch (undefined) {
    case Undefined::No:
      return;
    case Undefined::SignedOverflow:
      return recorder.warn({.kind = FaultKind::SignedOverflow, .number = asSigned(result)});
    case Undefined::BadShift:
      return recorder.warn({.kind = FaultKind::BadShift, .number = asSigned(operand)});
    case Undefined::ConversionOverflow:
      return recorder.warn({.kind = FaultKind::ConversionOverflow, .number = asSigned(operand)});
    case Undefined::DivisionByZero:
      recorder.fail({.kind = FaultKind::DivisionByZero});
    case Undefined::DivisionOverflow:
      recorder.fail({.kind = FaultKind::DivisionOverflow});
  }
}

Value checked(ir::Outcome outcome, Value operand, Recorder& recorder) {
  if (outcome.undefined != Undefined::No) reportUndefined(outcome.undefined, outcome.value, operand, recorder);
  return outcome.value;
}

}  // namespace

Value calculate(ir::Operator operation, Scalar scalar, Value left, Value right, Recorder& recorder) {
  if (scalar == Scalar::Pointer && isRelational(operation)) {
    left = recorder.recording.addressOf(left);
    right = recorder.recording.addressOf(right);
  }
  return checked(ir::calculate(operation, scalar, left, right), right, recorder);
}

Value negate(Scalar scalar, Value value, Recorder& recorder) {
  return checked(ir::negate(scalar, value), value, recorder);
}

Value convert(Value value, Scalar from, Scalar to, Recorder& recorder) {
  if (from == Scalar::Pointer && isInteger(to)) value = recorder.recording.addressOf(value);
  return checked(ir::convert(value, from, to), value, recorder);
}

}  // namespace playground
