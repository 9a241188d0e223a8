// line_sentences.h: what a line did, for one who did not see its steps: its deletions, its counts, and then the rest.
#pragma once

#include <string>

#include "analysis/analysis.h"

namespace playground::narration {

// Of the steps after `start`, which it moves on, up to and including `end`. What they printed is left to the caller,
// so this is empty if they did nothing else.
std::string tellLine(analysis::StepView& start, const analysis::StepView& end);

}  // namespace playground::narration
