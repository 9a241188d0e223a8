#include "replay/replay.h"

#include <algorithm>
#include <cassert>

namespace playground::replay {
namespace {

constexpr EventPosition kLeastWordsBetweenCheckpoints = 4 * 1024;
constexpr std::size_t kLogPerCheckpointByte = 8;
constexpr std::size_t kMostWrites = 1024;

constexpr auto ignore = [](const Event&) {};

}  // namespace

StepNumber lastStepOf(const Recording& recording) {
  const bool endsInFault = recording.fault && !recording.fault->isOnlyLimit();
  return static_cast<StepNumber>(recording.steps.size()) + (endsInFault ? 1 : 0);
}

StepEvents eventsOf(const Recording& recording, StepNumber step) {
  const EventPosition begin = step > 1 ? recording.steps[step - 2].end : 0;
  if (step > recording.steps.size()) return {begin, recording.events.end(), recording.events.end()};
  return {begin, recording.steps[step - 1].event, recording.steps[step - 1].end};
}

Event subjectOf(const Recording& recording, StepNumber step) {
  assert(step > 0 && step <= recording.steps.size());
  return recording.events.at(recording.steps[step - 1].event);
}

Replay::Replay(const Recording& recording)
    : recording_(recording),
      lastStep_(lastStepOf(recording)),
      slots_(recording.allocations.size()),
      checkpoints_{{0, {}, 0}} {}

View::View(const Replay& replay, StepNumber step) : replay_(replay), cursor_(std::move(replay.spare_)) {
  if (!cursor_) cursor_ = std::make_unique<Replay::Cursor>(Replay::Cursor{Memory(replay.recording_, replay.slots_)});
  seek(step);
}

void View::seek(StepNumber step) {
  step = std::min(step, lastStep());
  if (step == cursor_->step && cursor_->hasWrites) return;
  // One from before that step, so that playing it gives its facts.
  const auto isEarlier = [step](const Replay::Checkpoint& checkpoint) { return checkpoint.step < step; };
  const auto& checkpoints = replay_.checkpoints_;
  const auto nearest = std::prev(std::partition_point(checkpoints.begin() + 1, checkpoints.end(), isEarlier));
  if (step <= cursor_->step || nearest->step > cursor_->step) {
    cursor_->memory.restore(nearest->state);
    cursor_->step = nearest->step;
    cursor_->facts = {};
    cursor_->hasWrites = true;
  }
  while (cursor_->step < step) advance(ignore, cursor_->step + 1 == step);
}

bool View::advance() { return advance(ignore, true); }

void View::beginStep(bool needsWrites) {
  const Recording& recording = replay_.recording_;
  StepFacts& facts = cursor_->facts;
  facts.writes.clear();
  facts.gone.clear();
  facts.before.reset();
  facts.left = {};
  facts.outputBefore = memory().state().output;
  facts.errorOutputBefore = memory().state().errorOutput;

  ++cursor_->step;
  // A pass leaves its view at the end, where the next question often is.
  cursor_->hasWrites = needsWrites || step() == lastStep();
  if (step() == lastStep() && isAtFault()) {
    const Fault& fault = *recording.fault;
    facts.event = {.site = fault.site, .origin = fault.origin, .headerLine = fault.headerLine};
  }
}

void View::noteSubject(const Event& event) {
  cursor_->facts.event = event;
  if (leavesFrame(event.kind)) cursor_->facts.left = memory().frames().back();
}

void View::noteWrite(const Event& event, bool isSubject) {
  StepFacts& facts = cursor_->facts;
  Write write{event.address, event.size};
  if (isScalarWrite(event.kind)) {
    const ir::Scalar scalar = replay_.recording_.sites[event.origin].scalar;
    write = {event.address, sizeOf(scalar), memory().read(event.address, scalar)};
  }
  if (isSubject) facts.before = write.before;
  if (facts.writes.size() == kMostWrites)
    facts.writes.erase(facts.writes.begin(), facts.writes.begin() + kMostWrites / 2);
  facts.writes.push_back(write);
}

void View::finishStep(EventPosition end) {
  cursor_->memory.finishStep(step(), cursor_->facts.gone);
  const EventPosition latest = replay_.checkpoints_.back().position;
  if (end < latest + kLeastWordsBetweenCheckpoints) return;
  if ((end - latest) * sizeof(std::uint32_t) >= kLogPerCheckpointByte * memory().state().bytes())
    replay_.checkpoints_.push_back({step(), memory().state(), end});
}

}  // namespace playground::replay
