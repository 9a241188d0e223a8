// arithmetic.h: program/arithmetic.h for a run, in which pointers have addresses and what is undefined is reported.
#pragma once

#include "machine/recorder.h"
#include "machine/value.h"

namespace playground {

Value calculate(ir::Operator operation, ir::Scalar scalar, Value left, Value right, Recorder& recorder);
Value negate(ir::Scalar scalar, Value value, Recorder& recorder);
Value convert(Value value, ir::Scalar from, ir::Scalar to, Recorder& recorder);

}  // namespace playground
