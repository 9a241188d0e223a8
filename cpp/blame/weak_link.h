// weak_link.h: which of a cycle's links need not own.
//
// A link is needed if, for some stretch of the run, it alone owned an object that a variable could still reach.
#pragma once

#include "analysis/cycles.h"

namespace playground::blame {

using namespace analysis;

// One link for each declaration that could be made weak, the likeliest first. Empty if every one is needed.
std::vector<Link> linksToWeaken(const StepView& end, const Cycle& cycle);

}  // namespace playground::blame
