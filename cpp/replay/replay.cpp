#include "replay/replay.h"

#include <algorithm>
#include <cassert>

namespace playground::replay {
namespace {

constexpr std::size_t kLogPerCheckpointByte = 8;
constexpr std::size_t kMostWrites = 1024;

constexpr auto ignore = [](const Event&) {};

}  // namespace

StepNumber lastStepOf(const Recording& recording) {
  const bool endsInFault = recording.fault && !recording.fault->isOnlyLimit();
  return static_cast<StepNumber>(recording.steps.size()) + (endsInFault ? 1 : 0);
}

Event subjectOf(const Recording& recording, StepNumber step) {
  assert(step > 0 && step <= recording.steps.size());
  return recording.events.at(recording.steps[step - 1].event);
}

Replay::Replay(const Recording& recording)
    : recording_(recording), lastStep_(lastStepOf(recording)), checkpoints_{{0, {}, 0}} {}

View::View(const Replay& replay, StepNumber step) : replay_(replay) {
  const bool isSpareOnTheWay = replay.spare_ && replay.spare_->step <= step;
  cursor_ = std::move(isSpareOnTheWay ? replay.spare_ : replay.olderSpare_);
  if (!cursor_) cursor_ = std::make_unique<Replay::Cursor>(Replay::Cursor{Memory(replay.recording_)});
  seek(step);
}

View::~View() {
  if (replay_.spare_) replay_.olderSpare_ = std::move(replay_.spare_);
  replay_.spare_ = std::move(cursor_);
}

void View::seek(StepNumber step) {
  step = std::min(step, lastStep());
  if (step == cursor_->step) return;
  // One from before that step, so that playing it gives its facts.
  const auto isEarlier = [step](const Replay::Checkpoint& checkpoint) { return checkpoint.step < step; };
  const auto& checkpoints = replay_.checkpoints_;
  const auto nearest = std::prev(std::partition_point(checkpoints.begin() + 1, checkpoints.end(), isEarlier));
  if (step < cursor_->step || nearest->step > cursor_->step) {
    cursor_->memory.restore(nearest->state);
    cursor_->step = nearest->step;
    cursor_->position = nearest->position;
    cursor_->facts = {};
  }
  skimTo(step, ignore, [] {});
}

bool View::advance() { return advance(ignore); }

void View::beginStep() {
  const Recording& recording = replay_.recording_;
  StepFacts& facts = cursor_->facts;
  facts.writes.clear();
  facts.gone.clear();
  facts.before.reset();
  facts.left = {};
  facts.outputBefore = memory().state().output;
  facts.errorOutputBefore = memory().state().errorOutput;

  ++cursor_->step;
  if (step() == lastStep() && isAtFault()) {
    const Fault& fault = *recording.fault;
    facts.event = {.site = fault.site, .origin = fault.origin, .headerLine = fault.headerLine};
  }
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

void View::considerCheckpoint() {
  if (step() <= replay_.checkpoints_.back().step) return;
  const std::size_t replayedBytes = (cursor_->position - replay_.checkpoints_.back().position) * sizeof(std::uint32_t);
  if (replayedBytes >= kLogPerCheckpointByte * memory().state().bytes())
    replay_.checkpoints_.push_back({step(), memory().state(), cursor_->position});
}

}  // namespace playground::replay
