#include "narration/line_sentences.h"

#include <algorithm>

#include "analysis/highlights.h"
#include "narration/narrator.h"
#include "narration/pointer_sentences.h"
#include "narration/wording.h"
#include "source/sorting.h"

namespace playground::narration {
namespace {

constexpr std::size_t kMostNamedInLine = 3;

// The sentence of that step, if it is not 0, and then the text.
struct Passage {
  StepNumber step = 0;
  std::string text{};
};

std::string tellOthersDeleted(const StepView& view, const std::vector<const Entry*>& deleted) {
  const std::size_t total = deleted.size() - 1;
  if (total == 0) return "";
  std::vector<std::string> names;
  for (std::size_t i = 1; i <= std::min(total, kMostNamedInLine); ++i)
    names.push_back(nameOfAllocation(view, deleted[i]->id));
  return say(" {} {} deleted too.", listed(names, total), total == 1 ? "is" : "are");
}

std::string tellShift(const StepView& view, const OwnershipShift& shift) {
  const std::string object = nameOfAllocation(view, shift.object);
  const std::size_t total = shift.newOwners.size();
  if (total == 0) {
    return shift.from ? say("The count of {} goes from {} to {}.", object, *shift.from, *shift.to)
                      : say("The count of {} is {}.", object, *shift.to);
  }
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(total, kMostNamedInLine); ++i)
    names.push_back(nameOfPlace(view, shift.newOwners[i].address, shift.newOwners[i].shape));
  const std::string count = !shift.to ? ""
                            : !shift.from || shift.from == shift.to
                                ? say(", with a count of {}", *shift.to)
                                : say(", and its count goes from {} to {}", *shift.from, *shift.to);
  return capitalized(say("{} now {} {}{}.", listed(names, total), total == 1 ? "owns" : "own", object, count));
}

// Going backwards would cost a replay from a checkpoint, so the steps are visited in their own order.
void tellSteps(std::vector<Passage>& passages, StepView& walker, const StepView& end) {
  std::vector<Passage*> inOrder;
  for (Passage& passage : passages) {
    if (passage.step != 0) inOrder.push_back(&passage);
  }
  sortBy(inOrder, &Passage::step);
  for (Passage* passage : inOrder) {
    const bool isLast = passage->step == end.step();
    if (!isLast) walker.seek(passage->step);
    const StepSummary summary = narrateEvent(isLast ? end : walker);
    if (summary.kind != StepKind::Output && summary.kind != StepKind::Stream) passage->text.insert(0, summary.sentence);
  }
}

}  // namespace

std::string tellLine(StepView& start, const StepView& end) {
  const Highlights highlights = highlightsOf(start, end);
  std::vector<Passage> passages;
  if (!highlights.deleted.empty()) {
    const Entry& last = *highlights.deleted[0];
    passages.push_back({last.ended, tellRemains(end, last) + tellOthersDeleted(end, highlights.deleted)});
  }
  for (const OwnershipShift& shift : highlights.shifts)
    passages.push_back({shift.onlyStep, shift.onlyStep != 0 ? "" : tellShift(end, shift)});
  if (const std::size_t more = highlights.moreCounts; more > 0)
    passages.push_back({0, say("{} {}.", counted(more, "more count"), more == 1 ? "changes" : "change")});
  if (highlights.major != 0) passages.push_back({highlights.major});

  const Memory::State& before = start.memory().state();
  const Memory::State& after = end.memory().state();
  if (passages.empty() && before.output == after.output && before.errorOutput == after.errorOutput) {
    if (const std::optional<OwnershipShift>& steady = highlights.steady)
      return say("The count of {} changes on the way, and ends at {} again.", nameOfAllocation(end, steady->object),
                 *steady->to);
    if (highlights.minor == 0 && highlights.ofNull != 0) {
      start.seek(highlights.ofNull);
      return capitalized(tellNull(start));
    }
    passages.push_back({highlights.minor != 0 ? highlights.minor : end.step()});
  }
  tellSteps(passages, start, end);
  std::string text;
  for (const Passage& passage : passages)
    text += say(text.empty() || passage.text.empty() ? "{}" : " {}", passage.text);
  return text;
}

}  // namespace playground::narration
