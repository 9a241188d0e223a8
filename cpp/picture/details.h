// details.h: who owns one object, and the history of its count.
#pragma once

#include "picture/view.h"
#include "trace/trace.h"

namespace playground::picture {

// Nothing if that box is not on the heap.
std::optional<ObjectDetails> detailsOf(trace::Trace& trace, BoxId box, StepNumber step);

}  // namespace playground::picture
