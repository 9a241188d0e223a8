#include "trace/replayer.h"

#include <algorithm>

namespace playground::trace {
namespace {

constexpr std::size_t kLeastLogBetweenCheckpoints = 16 * 1024;
constexpr std::size_t kLogPerCheckpointByte = 8;
constexpr std::size_t kMostWrites = 1024;

}  // namespace

StepNumber lastStepOf(const Recording& recording) {
  return static_cast<StepNumber>(recording.steps.size()) + (recording.fault && !recording.fault->isOnlyLimit() ? 1 : 0);
}

Replayer::Replayer(const Recording& recording)
    : recording_(recording), memory_(recording), lastStep_(lastStepOf(recording)), checkpoints_{{0, memory_.state()}} {}

EventPosition Replayer::endOf(StepNumber step) const {
  if (step == 0) return 0;
  return step <= recording_.steps.size() ? recording_.steps[step - 1].end : recording_.events.end();
}

void Replayer::seek(StepNumber step) {
  step = std::min(step, lastStep_);
  if (step == step_) return;
  // One from before that step, so that playing it gives its facts.
  const auto isEarlier = [step](const Checkpoint& checkpoint) { return checkpoint.step < step; };
  const Checkpoint& nearest = *std::prev(std::partition_point(checkpoints_.begin() + 1, checkpoints_.end(), isEarlier));
  if (step < step_ || nearest.step > step_) {
    memory_.restore(nearest.state);
    step_ = nearest.step;
    facts_ = {};
  }
  while (step_ < step) advance();
}

bool Replayer::advance(const Observer& observer) {
  if (step_ == lastStep_) return false;
  EventPosition position = endOf(step_);
  const EventPosition end = endOf(++step_);
  const EventPosition subject = isAtFault() ? end : recording_.steps[step_ - 1].event;
  facts_.writes.clear();
  facts_.gone.clear();
  facts_.before.reset();
  facts_.left = {};
  facts_.outputBefore = memory_.state().output;
  facts_.errorOutputBefore = memory_.state().errorOutput;
  if (isAtFault()) {
    const Fault& fault = *recording_.fault;
    facts_.event = {.site = fault.site, .origin = fault.origin, .headerLine = fault.headerLine};
  }
  while (position < end) {
    const bool isSubject = position == subject;
    const Event event = recording_.events.read(position);
    if (observer) observer(event);
    note(event, isSubject);
    memory_.apply(event, step_);
  }
  memory_.finishStep(step_, facts_.gone);

  if (step_ > checkpoints_.back().step) {
    const std::size_t replayed = (end - endOf(checkpoints_.back().step)) * sizeof(std::uint32_t);
    if (replayed >= std::max(kLeastLogBetweenCheckpoints, kLogPerCheckpointByte * memory_.state().bytes())) {
      checkpoints_.push_back({step_, memory_.state()});
    }
  }
  return true;
}

void Replayer::note(const Event& event, bool isSubject) {
  if (isSubject) facts_.event = event;
  if (isSubject && (event.kind == EventKind::Return || event.kind == EventKind::Unwind)) {
    facts_.left = memory_.frames().back();
  }
  if (event.kind < EventKind::Store || event.kind > EventKind::Copy) return;

  Write write{event.address, event.size};
  if (event.kind <= EventKind::Count) {
    const ir::Scalar scalar = recording_.sites[event.origin].scalar;
    write = {event.address, sizeOf(scalar), memory_.read(event.address, scalar)};
  }
  if (isSubject) facts_.before = write.before;
  if (facts_.writes.size() == kMostWrites) {
    facts_.writes.erase(facts_.writes.begin(), facts_.writes.begin() + kMostWrites / 2);
  }
  facts_.writes.push_back(write);
}

}  // namespace playground::trace
