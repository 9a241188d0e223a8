// view_json.h: the pictures and sentences of a run, as web/engine/types.ts describes them.
#pragma once

#include <span>

#include "analysis/timeline.h"
#include "engine/json_writer.h"
#include "picture/view.h"
#include "source/sources.h"

namespace playground {

// Each adds members to the object that is open.
void writeSummary(JsonWriter& json, const Sources& sources, const narration::StepSummary& summary);
// A box that is in `known`, the heap that the reader holds, is written as its index there.
void writeSnapshot(JsonWriter& json, const picture::Snapshot& snapshot, std::span<const picture::Box> known);
void writeOutline(JsonWriter& json, const picture::Outline& outline);

// Each of these is a whole answer.
void writeMarks(JsonWriter& json, std::span<const picture::Mark> marks);
void writeAnchor(JsonWriter& json, const Sources& sources, const analysis::Anchor& anchor);

}  // namespace playground
