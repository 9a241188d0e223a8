#include "picture/details.h"

#include <algorithm>

#include "picture/boxes.h"
#include "trace/causes.h"
#include "trace/narrator.h"
#include "trace/wording.h"

namespace playground::picture {
namespace {

constexpr std::size_t kChangesEachWay = 20;

// The steps nearest to `step` that are about the count at `address`.
std::vector<StepNumber> changesAround(const trace::Trace& trace, const trace::Entry& counter, Pointer address,
                                      StepNumber step) {
  const Recording& recording = trace.recording;
  const auto changesCount = [&](StepNumber one) {
    const Event event = recording.events.at(recording.steps[one - 1].event);
    const bool isWrite = event.kind == EventKind::Store || event.kind == EventKind::Count;
    return (isWrite && event.address == address) ||
           (one == counter.first && counter.kind == trace::EntryKind::CountedObject);
  };
  const auto last = std::min(counter.last, static_cast<StepNumber>(recording.steps.size()));
  std::vector<StepNumber> steps;
  for (StepNumber one = std::min(step, last); one >= counter.first && one > 0 && steps.size() < kChangesEachWay;
       --one) {
    if (changesCount(one)) steps.push_back(one);
  }
  std::ranges::reverse(steps);
  const std::size_t most = steps.size() + kChangesEachWay;
  for (StepNumber one = std::max(step + 1, counter.first); one <= last && steps.size() < most; ++one) {
    if (changesCount(one)) steps.push_back(one);
  }
  return steps;
}

ArrowKind relationOf(const trace::Holder& holder, bool hasEnded) {
  if (holder.smart != nullptr && holder.smart->ownership == trace::Ownership::Weak) return ArrowKind::Weak;
  return hasEnded ? ArrowKind::Dangling : holder.smart != nullptr ? ArrowKind::Owning : ArrowKind::Raw;
}

}  // namespace

std::optional<ObjectDetails> detailsOf(trace::Trace& trace, BoxId box, StepNumber step) {
  const trace::Entry* entry = box.kind != BoxKind::Frame ? trace.catalog.find(box.number) : nullptr;
  if (entry == nullptr) return std::nullopt;
  trace.replayer.seek(step);
  const bool isCounter = box.kind == BoxKind::Counter;
  const bool hasEnded = isCounter ? !trace.memory().isLive(makePointer(entry->id)) : entry->ended <= step;
  ObjectDetails details{.title = isCounter ? counterTitle(trace, *entry) : trace.catalog.titleOf(entry->id)};
  for (const trace::Holder& holder : trace::holdersOf(trace, entry->id)) {
    details.owners.push_back(
        {trace::withoutBackticks(trace.names.place(holder.address, holder.shape)), relationOf(holder, hasEnded)});
  }
  const trace::Entry* counter = isCounter ? entry : trace.catalog.find(entry->counter);
  const std::optional<trace::Part> count = counter != nullptr ? countIn(trace, *counter) : std::nullopt;
  if (!count) return details;
  const Pointer address = makePointer(counter->id, static_cast<std::int32_t>(counter->countedAt + count->offset));
  for (const StepNumber change : changesAround(trace, *counter, address, step)) {
    trace::StepSummary summary = trace::narrate(trace, change, {});
    details.history.push_back(
        {std::move(summary),
         static_cast<std::int64_t>(trace.memory().readRemains(address, count->shape->scalar).value_or(0))});
  }
  return details;
}

}  // namespace playground::picture
