// narrator.h: one plain sentence for a step, saying what happened and why in the student's own names.
#pragma once

#include <span>

#include "analysis/analysis.h"
#include "narration/summary.h"
#include "source/diagnostic.h"

namespace playground::narration {

// Only the event that the step is about, without its side effects.
StepSummary narrateEvent(const analysis::StepView& view);

// `diagnostics` are those of the run.
StepSummary narrate(const analysis::StepView& view, std::span<const Diagnostic> diagnostics);

// The same for one who arrives there at that grain, and has not seen the steps since the last stop.
StepSummary narrateStop(const analysis::StepView& view, analysis::Grain grain, std::span<const Diagnostic> diagnostics);

}  // namespace playground::narration
