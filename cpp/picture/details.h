// details.h: who owns one object, and the history of its count.
#pragma once

#include "analysis/analysis.h"
#include "picture/view.h"

namespace playground::picture {

// Nothing if that box is not on the heap.
std::optional<ObjectDetails> detailsOf(const analysis::Analysis& run, BoxId box, StepNumber step);

}  // namespace playground::picture
