// arithmetic.h: operators and conversions. Where C++ leaves a result undefined, it is that of x86-64, with a warning.
#pragma once

#include "machine/recorder.h"
#include "machine/value.h"

namespace playground {

Value calculate(ir::Operator operation, ir::Scalar scalar, Value left, Value right, Recorder& recorder);
Value negate(ir::Scalar scalar, Value value, Recorder& recorder);
Value convert(Value value, ir::Scalar from, ir::Scalar to, Recorder& recorder);

}  // namespace playground
