// All that the page may ask of a run. `Queries` in web/engine/types.ts declares the same, and wire.test.ts asks each.
#include <array>
#include <cassert>
#include <cstdlib>

#include "engine/lifetimes_json.h"
#include "engine/playback.h"
#include "engine/question_json.h"
#include "engine/report_json.h"
#include "engine/view_json.h"
#include "narration/narrator.h"
#include "picture/marks.h"
#include "picture/snapshot.h"
#include "trials/classes/keepers.h"

namespace playground {
namespace {

using analysis::Grain;
using replay::StepNumber;

Grain grainOf(const Argument& grain) {
  constexpr std::array kNames{"out", "over", "line", "operation"};  // in the order of Grain
  return static_cast<Grain>(std::find(kNames.begin(), kNames.end(), grain.text) - kNames.begin());
}

int directionOf(const Argument& direction) { return direction.number > 0 ? 1 : -1; }

analysis::SourceLine lineOf(const Run& run, const Argument& given) {
  return {run.sources().userFileNamed(given.member("file").text), given.member("line").whole()};
}

void writeStep(JsonWriter& json, std::optional<StepNumber> step) {
  if (!step) return json.null();
  json.number("", *step);
}

picture::ViewOptions optionsOf(const Argument& given) {
  picture::ViewOptions options{.showRuntime = given.member("showRuntime").number != 0};
  for (const Argument& row : given.member("unfolded").items) {
    const char* key = row.text.c_str() + (row.text.find('/') + 1);
    options.unfolded.push_back(std::strtoull(key, nullptr, 10));
  }
  return options;
}

std::int64_t utf16Length(std::string_view text) {
  std::int64_t units = 0;
  for (const unsigned char byte : text) units += byte >= 0xF0 ? 2 : (byte & 0xC0) != 0x80 ? 1 : 0;
  return units;
}

void report(Playback& playback, const Argument& /*arguments*/, JsonWriter& json) { writeReport(json, playback.run); }

void outline(Playback& playback, const Argument& arguments, JsonWriter& json) {
  constexpr std::size_t kBytesOfBox = 170;
  const picture::Outline& outline = playback.surveyFor(optionsOf(arguments[0])).outline;
  json.expect(outline.heap.size() * kBytesOfBox);
  writeOutline(json.open("", '{'), outline);
  json.boolean("usesPtrHeader", playback.run.analysis().timeline.usesPtrHeader());
  json.boolean("hasClassToCheck", trials::hasClassToCheck(playback.run.program())).close();
}

void snapshot(Playback& playback, const Argument& arguments, JsonWriter& json) {
  const Run& run = playback.run;
  const picture::Survey& survey = playback.surveyFor(optionsOf(arguments[1]));
  const StepNumber step = std::min(arguments[0].whole(), run.steps());
  const Grain grain = grainOf(arguments[1].member("grain"));
  const StepNumber since = run.analysis().timeline.neighbour(step, -1, grain);
  picture::Snapshot snapshot = takeSnapshot(run.analysis(), survey, step, since);

  const Argument& delta = arguments[2];
  const bool readerHoldsHeap = delta.member("after").whole() == playback.sentSerial;
  writeSnapshot(json.open("", '{'), snapshot, readerHoldsHeap ? playback.sentHeap : std::span<picture::Box>());
  if (const std::uint32_t serial = delta.member("serial").whole(); serial != 0) {
    playback.sentHeap = std::move(snapshot.heap);
    playback.sentSerial = serial;
  }

  const bool hidesWarnings = arguments[1].member("hidesWarnings").number != 0 && step < run.steps();
  const std::span<const Diagnostic> diagnostics = hidesWarnings ? std::span<const Diagnostic>() : run.diagnostics();
  const analysis::StepView view(run.analysis(), step);
  writeSummary(json, run.sources(), narration::narrateStop(view, grain, diagnostics));
  const replay::Memory::State& state = view.memory().state();
  json.number("stdoutLength", utf16Length(std::string_view(run.recording().output).substr(0, state.output)));
  json.number("stderrLength", utf16Length(std::string_view(run.recording().errorOutput).substr(0, state.errorOutput)));
  json.close();
}

void summaries(Playback& playback, const Argument& arguments, JsonWriter& json) {
  const Run& run = playback.run;
  const std::vector<Diagnostic>& diagnostics = run.diagnostics();
  const StepNumber first = arguments[0].whole();
  json.open("", '[');
  for (StepNumber step = first; step - first < arguments[1].whole() && step <= run.steps(); ++step) {
    writeSummary(json.open("", '{'), run.sources(), narration::narrate({run.analysis(), step}, diagnostics));
    json.close();
  }
  json.close();
}

void marks(Playback& playback, const Argument& /*arguments*/, JsonWriter& json) {
  writeMarks(json, picture::marksOf(playback.run.analysis(), playback.run.diagnostics()));
}

const lifetimes::Chart& chartOf(Playback& playback, const std::string& box, const Argument& given) {
  const Argument& until = given.member("until");
  lifetimes::ChartOptions options{std::min(until.key.empty() ? kNever : until.whole(), playback.run.steps()),
                                  lifetimes::objectOfBox(playback.run.analysis(), parseBoxId(box))};
  for (const Argument& fold : given.member("unfolded").items) options.unfolded.push_back(fold.whole());
  return playback.chartFor(options);
}

void lanes(Playback& playback, const Argument& arguments, JsonWriter& json) {
  const lifetimes::Chart& chart = chartOf(playback, arguments[2].member("selected").text, arguments[2]);
  writeLanes(json, playback.run.sources(), chart, chart.lanes(arguments[0].whole(), arguments[1].whole()));
}

void details(Playback& playback, const Argument& arguments, JsonWriter& json) {
  const std::string& box = arguments[0].text;
  const lifetimes::Chart& chart = chartOf(playback, box, arguments[2]);
  const auto card = cardOf(playback.run.analysis(), chart, parseBoxId(box), arguments[1].whole());
  if (!card) return json.null();
  writeCard(json, *card);
}

void neighbour(Playback& playback, const Argument& arguments, JsonWriter& json) {
  const analysis::Timeline& timeline = playback.run.analysis().timeline;
  json.number("", timeline.neighbour(arguments[0].whole(), directionOf(arguments[1]), grainOf(arguments[2])));
}

void nextVisit(Playback& playback, const Argument& arguments, JsonWriter& json) {
  const analysis::Timeline& timeline = playback.run.analysis().timeline;
  writeStep(json,
            timeline.nextVisit(arguments[0].whole(), directionOf(arguments[1]), lineOf(playback.run, arguments[2])));
}

void stepAt(Playback& playback, const Argument& arguments, JsonWriter& json) {
  const Argument& given = arguments[0];
  const Argument& visit = given.member("visit");
  const analysis::Anchor anchor{lineOf(playback.run, given), visit.key.empty() ? 1 : visit.whole(),
                                given.member("operation").whole()};
  writeStep(json, playback.run.analysis().timeline.stepAt(anchor));
}

void anchorOf(Playback& playback, const Argument& arguments, JsonWriter& json) {
  writeAnchor(json, playback.run.sources(), playback.run.analysis().timeline.anchorOf(arguments[0].whole()));
}

void fix(Playback& playback, const Argument& arguments, JsonWriter& json) {
  const std::size_t diagnostic = arguments[0].whole();
  if (diagnostic >= playback.run.diagnostics().size()) return json.null();
  const std::optional<trials::TriedFix> tried =
      trials::tryProposals(playback.run, playback.run.diagnostics()[diagnostic]);
  if (!tried) return json.null();
  writeFix(json, playback.run.sources(), *tried);
}

void nextLine(Playback& playback, const Argument& arguments, JsonWriter& json) {
  writeNextLine(json, playback.run.analysis(), arguments[0].whole());
}

void explanation(Playback& playback, const Argument& arguments, JsonWriter& json) {
  writeExplanation(json, playback.run.analysis(), arguments[0].whole());
}

struct Query {
  const char* name;
  void (*answer)(Playback&, const Argument&, JsonWriter&);
};

constexpr std::array kQueries{
    Query{"report", report},       Query{"outline", outline},
    Query{"snapshot", snapshot},   Query{"summaries", summaries},
    Query{"marks", marks},         Query{"details", details},
    Query{"neighbour", neighbour}, Query{"stepAt", stepAt},
    Query{"anchorOf", anchorOf},   Query{"fix", fix},
    Query{"nextLine", nextLine},   Query{"explanation", explanation},
    Query{"nextVisit", nextVisit}, Query{"lanes", lanes},
};

}  // namespace

std::string Playback::ask(std::string_view query, const Argument& arguments) {
  const auto found = std::ranges::find(kQueries, query, &Query::name);
  assert(found != kQueries.end());
  JsonWriter json;
  found->answer(*this, arguments, json);
  return json.finish();
}

std::vector<const char*> Playback::queries() {
  std::vector<const char*> names;
  for (const Query& query : kQueries) names.push_back(query.name);
  return names;
}

}  // namespace playground
