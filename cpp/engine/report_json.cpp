#include "engine/report_json.h"

#include <array>
#include <cstdlib>

#include "library/headers.h"
#include "narration/diagnostics.h"
#include "narration/limit_stories.h"
#include "trials/check.h"

namespace playground {
namespace {

constexpr std::string_view kBoxLetters = "foc";
constexpr std::array kCauses{"cycle", "held-by-leak", "lost"};

void writeLeaks(JsonWriter& json, std::string_view key, const Run& run, std::span<const analysis::Leak> leaks) {
  json.open(key, '[');
  for (const analysis::Leak& leak : leaks) {
    const analysis::StepView end(run.analysis(), run.steps());
    const analysis::Entry& entry = *end.run.catalog.find(leak.object);
    const bool isCounter = entry.leaksAsCounter();
    json.open("", '{').text("type", (entry.isOrphan ? narration::ownerTypeOf : narration::typeOf)(end.run, entry.id));
    writeLine(json, run.sources(), end.run.site(end.run.allocation(entry.id).madeAt).span);
    json.text("cause", kCauses[static_cast<std::size_t>(leak.cause)])
        .text("id", idText({isCounter ? narration::BoxKind::Counter : narration::BoxKind::Object, entry.id}))
        .text("name", (isCounter ? narration::labelOfCounter : narration::labelOfAllocation)(end, entry.id))
        .close();
  }
  json.close();
}

void writeDiagnostic(JsonWriter& json, std::string_view key, const Sources& sources, const Diagnostic& diagnostic) {
  json.open(key, '{')
      .text("severity", diagnostic.severity == Severity::Error ? "error" : "warning")
      .text("kind", diagnostic.kind);
  writePlace(json, sources, diagnostic.span.isUser() ? diagnostic.span : Span{kUserFile});
  json.text("message", diagnostic.message).open("notes", '[');
  for (const Note& note : diagnostic.notes) {
    if (!note.span.isUser() && !note.step) continue;
    writePlace(json.open("", '{'), sources, note.span);
    json.text("message", note.message);
    if (note.step) json.number("step", *note.step);
    json.close();
  }
  json.close().textIfAny("advice", narration::adviceWithRemedy(diagnostic));
  json.textIfAny("background", diagnostic.advice).textIfAny("remedy", diagnostic.remedy);
  if (diagnostic.step) json.number("step", *diagnostic.step);
  if (!diagnostic.proposals.empty()) json.boolean("hasProposal", true);
  json.close();
}

void writeTyped(JsonWriter& json, const Recording& recording) {
  json.open("typed", '[');
  std::uint32_t byte = 0;
  std::uint32_t units = 0;
  std::uint32_t earlierSteps = 0;
  for (const TypedLine& line : recording.typed) {
    for (; byte < line.output; ++byte) {
      const auto lead = static_cast<unsigned char>(recording.output[byte]);
      units += lead >= 0xF0 ? 2 : lead >> 6U != 2 ? 1 : 0;
    }
    while (earlierSteps < recording.steps.size() && recording.steps[earlierSteps].end <= line.event) ++earlierSteps;
    json.open("", '{').number("at", units).text("text", line.text);
    json.number("step", std::min(earlierSteps + 1, replay::lastStepOf(recording))).close();
  }
  json.close();
}

void writeExit(JsonWriter& json, const Run& run) {
  const Recording& recording = run.recording();
  json.open("exit", '{').number("status", static_cast<std::uint8_t>(recording.exitStatus));
  if (recording.exitCall) writeLine(json, run.sources(), recording.sites[*recording.exitCall].span);
  json.number("step", recording.exitStep).close();
}

}  // namespace

std::string idText(narration::BoxId id) {
  return kBoxLetters[static_cast<std::size_t>(id.kind)] + std::to_string(id.number);
}

narration::BoxId parseBoxId(const std::string& text) {
  const std::size_t kind = kBoxLetters.find(text[0]);
  if (kind == std::string_view::npos) return {};
  return {static_cast<narration::BoxKind>(kind),
          static_cast<std::uint32_t>(std::strtoull(text.c_str() + 1, nullptr, 10))};
}

void writeLine(JsonWriter& json, const Sources& sources, Span span) {
  if (span.isUser()) json.textIfAny("file", sources.name(span.file));
  json.number("line", span.isUser() ? sources.line(span) : 0);
}

void writePlace(JsonWriter& json, const Sources& sources, Span span) {
  const SourcePosition nowhere{0, 0, 0};
  const SourcePosition from = span.isUser() ? sources.position(span.file, span.begin) : nowhere;
  const SourcePosition to = span.isUser() ? sources.position(span.file, span.end) : nowhere;
  writeLine(json, sources, span);
  json.number("column", from.column).number("from", from.offset).number("to", to.offset);
}

void writeReport(JsonWriter& json, const Run& run) {
  json.open("", '{')
      .number("format", 1)
      .text("status", nameOf(run.status()))
      .text("stdout", run.recording().output)
      .text("stderr", run.recording().errorOutput)
      .number("steps", run.steps())
      .open("diagnostics", '[');
  for (const Diagnostic& diagnostic : run.diagnostics()) writeDiagnostic(json, "", run.sources(), diagnostic);
  writeLeaks(json.close(), "leaks", run, run.aftermath().leaks);
  writeLeaks(json, "leakedFunctions", run, run.aftermath().leakedFunctions);
  json.number("reachableObjects", run.aftermath().reachableObjects)
      .number("unfreedBlocks", run.aftermath().unfreedBlocks);
  if (!run.recording().typed.empty()) writeTyped(json, run.recording());
  if (run.recording().exitCall || run.recording().exitStatus != 0) writeExit(json, run);
  if (run.mains().size() > 1) {
    json.open("mains", '[');
    for (const FileId file : run.mains()) json.text("", run.sources().name(file));
    json.close();
  }
  if (const std::optional<Fault>& fault = run.recording().fault; fault && fault->isLimit())
    json.text("limit", narration::nameOfLimit(*fault));
  json.close();
}

void writeFix(JsonWriter& json, const Sources& sources, const trials::TriedFix& tried) {
  json.open("", '{').text("title", tried.fix.title).open("edits", '[');
  for (const Edit& edit : tried.fix.edits) {
    const SourcePosition end = sources.position(edit.span.file, edit.span.end);
    writePlace(json.open("", '{'), sources, edit.span);
    json.number("endLine", end.line).number("endColumn", end.column).text("text", edit.text).close();
  }
  json.close().text("outcome", tried.outcome).text("status", nameOf(tried.status)).text("stdout", tried.output).close();
}

std::string checkPointerJson(const Project& project) {
  constexpr std::array kResults{"passed", "failed", "not-applicable"};
  const trials::Check check = trials::checkProgram(project);
  const Sources sources(project, libraryHeaders());
  JsonWriter json;
  json.open("", '{').textIfAny("pointer", check.pointer).textIfAny("file", sources.name(check.file));
  if (check.problem) writeDiagnostic(json, "problem", sources, *check.problem);
  json.open("scenarios", '[');
  for (const trials::Scenario& scenario : check.scenarios) {
    json.open("", '{').text("name", scenario.name).text("description", scenario.description);
    json.text("result", kResults[static_cast<std::size_t>(scenario.result)])
        .text("message", scenario.message)
        .text("source", scenario.source);
    if (scenario.step) json.number("step", *scenario.step);
    json.close();
  }
  return json.close().close().finish();
}

}  // namespace playground
