#include "engine/question_json.h"

#include <array>

#include "analysis/predict/question.h"
#include "engine/report_json.h"
#include "narration/names.h"
#include "narration/narrator.h"
#include "narration/wording.h"

namespace playground {
namespace {

using analysis::StepView;

// A line from both its ends, with the question about it.
struct AskedLine {
  AskedLine(const analysis::Analysis& run, replay::StepNumber step)
      : before(run, step),
        after(run, step),
        line(analysis::playLine(after)),
        question(line ? analysis::questionAbout(*line, before, after) : std::nullopt) {}

  const StepView before;
  StepView after;
  const std::optional<analysis::LineEffects> line;
  const std::optional<analysis::Question> question;
};

std::string objectBoxText(AllocationId id) { return idText({narration::BoxKind::Object, id}); }

void writeCountQuestion(JsonWriter& json, const AskedLine& asked, const analysis::CountQuestion& count) {
  const analysis::Entry& counter = *asked.after.run.catalog.find(count.change->counter);
  const narration::BoxKind kind = counter.hasCounter() ? narration::BoxKind::Counter : narration::BoxKind::Object;
  json.open("", '{').text("box", idText({kind, counter.id}));
  json.text("object", narration::titleOf(asked.after.run, counter.object));
  if (const analysis::Holder& holder = count.sharedBy; holder.address != 0) {
    const StepView& view = count.isSharedBefore ? asked.before : asked.after;
    json.text("usedBy", narration::nameOfPlace(view, holder.address, holder.shape));
  }
  json.number("answer", count.change->count).close();
}

void writeLinkQuestion(JsonWriter& json, const AskedLine& asked, const analysis::LinkQuestion& link) {
  const analysis::Holder& pointer = link.write->pointer;
  const std::string name = narration::nameOfPlace(asked.after, pointer.address, pointer.shape);
  const std::string written = narration::excerptOf(asked.after, link.write->writtenAs);
  json.open("", '{').text("pointer", name).textIfAny("writtenAs", written != name ? written : "");
  json.text("answer", narration::labelOfAllocation(asked.before, link.answer)).open("choices", '[');
  for (const AllocationId id : link.choices) {
    json.open("", '{').text("name", narration::labelOfAllocation(asked.before, id));
    if (asked.after.run.allocation(id).isHeap()) json.text("box", objectBoxText(id));
    json.close();
  }
  json.close().close();
}

void writeQuestion(JsonWriter& json, const AskedLine& asked, const analysis::LineEffects& line,
                   const analysis::Question& question) {
  constexpr std::array kLineEnds{"line", "statement", "call", "program"};
  const analysis::Analysis& run = asked.after.run;
  const replay::StepNumber from = asked.before.step();
  const replay::StepNumber until = asked.after.step();

  json.open("question", '{').number("from", from).number("until", until);
  writePlace(json.open("place", '{'), run.sources, line.end == analysis::LineEnd::Program ? Span{} : line.span);
  json.close().text("kind", kLineEnds[static_cast<std::size_t>(line.end)]);
  if (line.entered != nullptr) json.text("entered", line.entered->name);
  json.flag("isCutShort", until == run.lastStep() && run.recording.fault).open("counters", '[');
  for (const analysis::CountQuestion& count : question.counts) writeCountQuestion(json, asked, count);
  json.close().open("links", '[');
  for (const analysis::LinkQuestion& link : question.links) writeLinkQuestion(json, asked, link);
  json.close().open("objects", '[');
  for (const AllocationId id : question.objects) {
    const analysis::Entry& object = *run.catalog.find(id);
    json.open("", '{').text("box", objectBoxText(id)).text("name", narration::titleOf(run, id));
    json.flag("isNew", object.first > from).boolean("isDeleted", object.ended <= until).close();
  }
  json.close();
  if (question.asksDeletions && question.objects.empty()) json.number("deletions", question.deletions);
  json.close();
}

}  // namespace

void writeNextLine(JsonWriter& json, const analysis::Analysis& run, replay::StepNumber step) {
  const AskedLine asked(run, step);
  json.open("", '{');
  json.number("until", asked.line ? asked.after.step() : run.timeline.neighbour(step, 1, analysis::Grain::Line));
  if (asked.line && asked.question) writeQuestion(json, asked, *asked.line, *asked.question);
  json.close();
}

void writeExplanation(JsonWriter& json, const analysis::Analysis& run, replay::StepNumber step) {
  constexpr std::size_t kMostSentences = 24;
  AskedLine asked(run, step);
  std::vector<replay::StepNumber> steps;
  if (asked.question) steps = analysis::stepsBehind(*asked.question, asked.before, asked.after);
  const std::size_t told = std::min(steps.size(), kMostSentences);
  json.open("", '[');
  for (const replay::StepNumber telling : std::span(steps).first(told)) {
    asked.after.seek(telling);
    // A warning could answer a question that is still to come.
    json.text("", narration::narrate(asked.after, {}).sentence);
  }
  if (told < steps.size()) json.text("", narration::say("And so on, for {} more.", steps.size() - told));
  json.close();
}

}  // namespace playground
