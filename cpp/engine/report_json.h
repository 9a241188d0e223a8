// report_json.h: the verdict on a run, in the format that the page and the command line share.
#pragma once

#include <string>

#include "engine/json_writer.h"
#include "engine/run.h"

namespace playground {

std::string reportJson(Run& run);

// Adds the members of a Place to the object that is open.
void writePlace(JsonWriter& json, const Sources& sources, Span span);
void writeDiagnostic(JsonWriter& json, std::string_view key, const Sources& sources, const Diagnostic& diagnostic);

// "o12", "c13", "f2".
std::string idText(trace::BoxId id);
trace::BoxId parseBoxId(const std::string& text);

}  // namespace playground
