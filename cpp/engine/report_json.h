// report_json.h: the verdict on a run, in the format that the page and the command line share.
#pragma once

#include <string>

#include "engine/json_writer.h"
#include "narration/summary.h"
#include "run/run.h"
#include "trials/fix_trial.h"

namespace playground {

void writeReport(JsonWriter& json, const Run& run);
void writeFix(JsonWriter& json, const Sources& sources, const trials::TriedFix& tried);
std::string checkPointerJson(const Project& project);

// These add to the object that is open. A project's only file has no name, and then none is written.
void writeLine(JsonWriter& json, const Sources& sources, Span span);
void writePlace(JsonWriter& json, const Sources& sources, Span span);

// "o12", "c13", "f2".
std::string idText(narration::BoxId id);
narration::BoxId parseBoxId(const std::string& text);

}  // namespace playground
