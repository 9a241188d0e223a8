// marks.h: the moments that the scrubber points out.
#pragma once

#include <span>

#include "analysis/analysis.h"
#include "picture/view.h"

namespace playground::picture {

// In order, and thinned to what a scrubber has room for.
std::vector<Mark> marksOf(const analysis::Analysis& run, std::span<const Diagnostic> diagnostics);

}  // namespace playground::picture
