// question_json.h: Predict's question about the line that follows a step, as web/engine/types.ts describes it.
#pragma once

#include "analysis/analysis.h"
#include "engine/json_writer.h"

namespace playground {

// Each of these is a whole answer.
void writeNextLine(JsonWriter& json, const analysis::Analysis& run, replay::StepNumber step);
// Apart from the question, since sentences take longer to make and are wanted only once it has been answered.
void writeExplanation(JsonWriter& json, const analysis::Analysis& run, replay::StepNumber step);

}  // namespace playground
