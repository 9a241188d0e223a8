#include "engine/report_json.h"

#include <array>
#include <cstdlib>

#include "trace/limit_stories.h"
#include "trace/wording.h"

namespace playground {
namespace {

constexpr std::string_view kBoxLetters = "foc";
constexpr std::array kCauses{"cycle", "held-by-leak", "lost"};

void writeLeak(JsonWriter& json, Run& run, const trace::Leak& leak) {
  const trace::Trace& trace = run.trace();
  const trace::Entry& entry = *trace.catalog.find(leak.object);
  const bool isCounter = entry.kind == trace::EntryKind::Counter || (entry.hasCounter() && entry.isOrphan);
  const Span made = trace.site(trace.memory().allocation(leak.object).madeAt).span;
  json.open("", '{')
      .text("type", entry.isOrphan ? trace.catalog.ownerTypeOf(entry.id) : trace.catalog.typeOf(entry.id))
      .number("line", made.isUser() ? run.sources().line(made) : 0)
      .text("cause", kCauses[static_cast<std::size_t>(leak.cause)])
      .text("id", idText({isCounter ? trace::BoxKind::Counter : trace::BoxKind::Object, leak.object}))
      .text("name", trace::asTitle(isCounter ? trace.names.counter(entry.id) : trace.names.allocation(entry.id)))
      .close();
}

}  // namespace

std::string idText(trace::BoxId id) {
  return kBoxLetters[static_cast<std::size_t>(id.kind)] + std::to_string(id.number);
}

trace::BoxId parseBoxId(const std::string& text) {
  const std::size_t kind = kBoxLetters.find(text[0]);
  if (kind == std::string_view::npos) return {};
  return {static_cast<trace::BoxKind>(kind), static_cast<std::uint32_t>(std::strtoull(text.c_str() + 1, nullptr, 10))};
}

void writePlace(JsonWriter& json, const Sources& sources, Span span) {
  const SourcePosition nowhere{0, 0, 0};
  const SourcePosition from = span.isUser() ? sources.position(span.file, span.begin) : nowhere;
  const SourcePosition to = span.isUser() ? sources.position(span.file, span.end) : nowhere;
  json.number("line", from.line).number("column", from.column).number("from", from.offset).number("to", to.offset);
}

void writeDiagnostic(JsonWriter& json, std::string_view key, const Sources& sources, const Diagnostic& diagnostic) {
  json.open(key, '{')
      .text("severity", diagnostic.severity == Severity::Error ? "error" : "warning")
      .text("kind", diagnostic.kind);
  writePlace(json, sources, diagnostic.span.isUser() ? diagnostic.span : Span{kUserFile});
  json.text("message", diagnostic.message).open("notes", '[');
  for (const Note& note : diagnostic.notes) {
    if (!note.span.isUser()) continue;
    writePlace(json.open("", '{'), sources, note.span);
    json.text("message", note.message);
    if (note.step) json.number("step", *note.step);
    json.close();
  }
  json.close().textIfAny("advice", diagnostic.advice);
  if (diagnostic.step) json.number("step", *diagnostic.step);
  json.close();
}

std::string reportJson(Run& run) {
  JsonWriter json;
  json.open("", '{')
      .number("format", 1)
      .text("status", nameOf(run.status()))
      .text("stdout", run.recording().output)
      .text("stderr", run.recording().errorOutput)
      .number("steps", run.steps())
      .open("diagnostics", '[');
  for (const Diagnostic& diagnostic : run.diagnostics()) writeDiagnostic(json, "", run.sources(), diagnostic);
  json.close().open("leaks", '[');
  for (const trace::Leak& leak : run.leaks()) writeLeak(json, run, leak);
  json.close().open("leakedFunctions", '[');
  for (const trace::Leak& leak : run.aftermath().leakedFunctions) writeLeak(json, run, leak);
  json.close()
      .number("reachableObjects", run.aftermath().reachableObjects)
      .number("unfreedBlocks", run.aftermath().unfreedBlocks);
  if (const std::optional<Fault>& fault = run.recording().fault; fault && fault->isLimit())
    json.text("limit", trace::nameOfLimit(*fault));
  return json.close().finish();
}

}  // namespace playground
