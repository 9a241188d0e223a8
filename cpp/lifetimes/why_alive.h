// why_alive.h: the answer to "Why is it alive?", in words.
#pragma once

#include <string>

#include "analysis/analysis.h"

namespace playground::lifetimes {

// Also says so if the object has not been made at that step, or has been deleted.
std::string tellWhyAlive(const analysis::StepView& view, const analysis::Entry& object);

}  // namespace playground::lifetimes
