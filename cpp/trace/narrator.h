// narrator.h: one plain sentence for a step, saying what happened and why in the student's own names.
#pragma once

#include <span>

#include "source/diagnostic.h"
#include "trace/summary.h"
#include "trace/trace.h"

namespace playground::trace {

// Moves the trace to that step. `diagnostics` are those of the run.
StepSummary narrate(Trace& trace, StepNumber step, std::span<const Diagnostic> diagnostics);

// "`Node#1` and `Node#2` have been deleted. ", for what ended between those steps; else nothing.
std::string tellDeletedBetween(const Trace& trace, StepNumber after, StepNumber before);

}  // namespace playground::trace
