// intrinsics.h: the library functions that the machine supplies. library/include/__intrinsics and ptr.h declare them.
#pragma once

#include "machine/intrinsics/files.h"
#include "machine/intrinsics/format.h"
#include "machine/intrinsics/vector_edits.h"
#include "machine/ptr/ptr_bridge.h"

namespace playground {

struct IntrinsicCall {
  Arguments arguments;
  Memory& memory;
  Recorder& recorder;
  PtrBridge& ptrs;
  VectorEdits& vectorEdits;
  Files& files;
  Value& idleTime;         // in nanoseconds, which the clock has gone on by without a step
  std::size_t depth;       // of the caller's frame
  bool wantsExit = false;  // set by the intrinsic, whose result is then the status
};

using Intrinsic = Value (*)(IntrinsicCall&);

// Null if there is none of that name.
Intrinsic findIntrinsic(Name identifier);

}  // namespace playground
