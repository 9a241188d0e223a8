// view_json.h: the pictures and sentences of a run, as web/engine/types.ts describes them.
#pragma once

#include <string>

#include "engine/json_writer.h"
#include "picture/view.h"
#include "source/sources.h"

namespace playground {

void writeBox(JsonWriter& json, const picture::Box& box);

// Each adds members to the object that is open.
void writeSummary(JsonWriter& json, const Sources& sources, const trace::StepSummary& summary);
void writeSnapshot(JsonWriter& json, const picture::Snapshot& snapshot);  // but for its heap
void writeOutline(JsonWriter& json, const picture::Outline& outline);
void writeDetails(JsonWriter& json, const Sources& sources, const picture::ObjectDetails& details);
void writeMark(JsonWriter& json, const picture::Mark& mark);

}  // namespace playground
