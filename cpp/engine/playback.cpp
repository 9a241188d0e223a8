#include "engine/playback.h"

#include <array>

#include "audit/check_pointer.h"
#include "engine/report_json.h"
#include "engine/view_json.h"
#include "library/headers.h"
#include "picture/details.h"
#include "picture/marks.h"
#include "picture/snapshot.h"
#include "trace/narrator.h"

namespace playground {
namespace {

std::int64_t utf16Length(std::string_view text) {
  std::int64_t units = 0;
  for (const unsigned char byte : text) units += byte >= 0xF0 ? 2 : (byte & 0xC0) != 0x80 ? 1 : 0;
  return units;
}

}  // namespace

void Playback::setView(bool showRuntime, const std::string& unfolded) {
  picture::ViewOptions options{showRuntime};
  for (const char c : ' ' + unfolded) {
    if (c == ' ') options.unfolded.push_back(0);
    if (c != ' ') options.unfolded.back() = options.unfolded.back() * 10 + (c - '0');
  }
  if (options != options_) cast_.reset();
  options_ = std::move(options);
}

const picture::Survey& Playback::survey() {
  if (!cast_) survey_ = picture::survey(run_.trace(), cast_.emplace(run_.trace(), options_));
  return survey_;
}

std::string Playback::report() { return reportJson(run_); }

std::string Playback::outline() {
  constexpr std::size_t kBytesOfBox = 160;
  JsonWriter json;
  json.expect(survey().outline.heap.size() * kBytesOfBox);
  writeOutline(json.open("", '{'), survey().outline);
  return json.boolean("usesPtrHeader", run_.trace().timeline.usesPtrHeader()).close().finish();
}

std::string Playback::snapshot(std::uint32_t step, int grain, std::uint32_t serial, std::uint32_t after) {
  step = std::min(step, run_.steps());
  const picture::Survey& known = survey();
  const trace::StepNumber since = neighbour(step, -1, grain);
  picture::Snapshot snapshot = picture::takeSnapshot(run_.trace(), *cast_, known, step, since);
  JsonWriter json;
  writeSnapshot(json.open("", '{'), snapshot, after == sentSerial_ ? sentHeap_ : std::span<picture::Box>());
  if (serial != 0) {
    sentHeap_ = std::move(snapshot.heap);
    sentSerial_ = serial;
  }
  trace::StepSummary summary = run_.summary(step);
  if (static_cast<trace::Grain>(grain) != trace::Grain::Inside && summary.kind != trace::StepKind::Fault) {
    summary.span = run_.trace().timeline.entranceAt(step).value_or(summary.span);
  }
  // The last step of a line is often its least.
  if (since + 1 < step) summary.sentence.insert(0, trace::tellDeletedBetween(run_.trace(), since, step));
  writeSummary(json, run_.sources(), summary);
  const trace::Memory::State& state = run_.trace().memory().state();
  json.number("stdoutLength", utf16Length(std::string_view(run_.recording().output).substr(0, state.output)));
  json.number("stderrLength", utf16Length(std::string_view(run_.recording().errorOutput).substr(0, state.errorOutput)));
  return json.close().finish();
}

std::string Playback::summaries(std::uint32_t first, std::uint32_t count) {
  JsonWriter json;
  json.open("", '[');
  for (std::uint32_t step = first; step - first < count && step <= run_.steps(); ++step) {
    writeSummary(json.open("", '{'), run_.sources(), run_.summary(step));
    json.close();
  }
  return json.close().finish();
}

std::string Playback::marks() {
  JsonWriter json;
  json.open("", '[');
  for (const picture::Mark& mark : picture::marksOf(run_.trace(), run_.diagnostics())) {
    writeMark(json.open("", '{'), mark);
    json.close();
  }
  return json.close().finish();
}

std::string Playback::details(const std::string& box, std::uint32_t step) {
  const std::optional<picture::ObjectDetails> details = picture::detailsOf(run_.trace(), parseBoxId(box), step);
  if (!details) return "null";
  JsonWriter json;
  writeDetails(json.open("", '{').text("id", box), run_.sources(), *details);
  return json.close().finish();
}

std::string Playback::anchorOf(std::uint32_t step) {
  const trace::Anchor anchor = run_.trace().timeline.anchorOf(step);
  JsonWriter json;
  if (anchor.line == 0) return json.text("", "end").finish();
  json.open("", '{').number("line", anchor.line);
  if (anchor.visit != 1) json.number("visit", anchor.visit);
  if (anchor.operation != 0) json.number("operation", anchor.operation);
  return json.close().finish();
}

std::uint32_t Playback::neighbour(std::uint32_t step, int direction, int grain) {
  return run_.trace().timeline.neighbour(step, direction, static_cast<trace::Grain>(grain));
}

double Playback::stepAt(std::uint32_t line, std::uint32_t visit, std::uint32_t operation) {
  const std::optional<trace::StepNumber> step = run_.trace().timeline.stepAt({line, visit, operation});
  return step ? static_cast<double>(*step) : -1;
}

std::string checkPointerJson(const std::string& source) {
  constexpr std::array kResults{"passed", "failed", "not-applicable"};
  const audit::PointerCheck check = audit::checkPointer(
      source, [](const std::string& program) { return Run(singleFileProject(program)).diagnostics(); });
  JsonWriter json;
  json.open("", '{').textIfAny("pointer", check.pointer);
  if (check.problem)
    writeDiagnostic(json, "problem", Sources(singleFileProject(source), libraryHeaders()), *check.problem);
  json.open("scenarios", '[');
  for (const audit::Scenario& scenario : check.scenarios) {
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
