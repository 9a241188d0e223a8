// marks.h: the moments that the scrubber points out.
#pragma once

#include <span>

#include "picture/view.h"
#include "trace/trace.h"

namespace playground::picture {

// In order, and thinned to what a scrubber has room for.
std::vector<Mark> marksOf(const trace::Trace& trace, std::span<const Diagnostic> diagnostics);

}  // namespace playground::picture
