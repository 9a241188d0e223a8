// replay.h: memory at any step of a recording.
//
// A question about a step takes a View of that step, which nobody else can move. A pass over the run advances a View of
// its own.
//
// Every few hundred steps a checkpoint is taken, if a few times as many bytes have been replayed since the last as
// memory holds. So checkpoints take a fraction of the log's room, and the cost of a jump depends on the live heap but
// not on the length of the run.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "replay/memory.h"

namespace playground::replay {

struct Write {
  Pointer address = 0;
  std::uint32_t size = 0;
  std::optional<std::uint64_t> before{};  // of a single value that had one
};

// What the latest step did.
struct StepFacts {
  Event event{};                          // the one that it is about; for a fault, only its sites are set
  std::optional<std::uint64_t> before{};  // what that event overwrote
  Frame left{};                           // the frame that it returned from or unwound
  std::vector<Write> writes{};            // the latest of them, if there were very many
  std::vector<AllocationId> gone{};       // ghosts that were last seen at the step before
  std::uint32_t outputBefore = 0;
  std::uint32_t errorOutputBefore = 0;
};

// A fault's has the rest of the log, and is about none of those events.
inline Step recordedStep(const Recording& recording, StepNumber step) {
  return step <= recording.steps.size() ? recording.steps[step - 1]
                                        : Step{recording.events.end(), recording.events.end()};
}
StepNumber lastStepOf(const Recording& recording);
// The event that a step is about. The start and a fault have none.
Event subjectOf(const Recording& recording, StepNumber step);

// What the views of one recording share. It is a cache: no answer depends on which views were taken before.
class Replay {
 public:
  explicit Replay(const Recording& recording);

  [[nodiscard]] StepNumber lastStep() const { return lastStep_; }

 private:
  friend class View;

  struct Checkpoint {
    StepNumber step;
    Memory::State state;
    EventPosition position;
  };
  struct Cursor {
    Memory memory;
    StepFacts facts{};
    StepNumber step = 0;
    EventPosition position = 0;
  };

  const Recording& recording_;
  StepNumber lastStep_;

  mutable std::vector<Checkpoint> checkpoints_;
  // Of the two views that ended last, since the next is usually a step on. One may have looked ahead, as Predict does.
  mutable std::unique_ptr<Cursor> spare_;
  mutable std::unique_ptr<Cursor> olderSpare_;
};

class View {
 public:
  // A step past the last is the last.
  View(const Replay& replay, StepNumber step);
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  ~View();

  [[nodiscard]] StepNumber step() const { return cursor_->step; }
  [[nodiscard]] StepNumber lastStep() const { return replay_.lastStep_; }
  [[nodiscard]] bool isAtFault() const { return step() > replay_.recording_.steps.size(); }
  [[nodiscard]] const Memory& memory() const { return cursor_->memory; }
  [[nodiscard]] const StepFacts& facts() const { return cursor_->facts; }

  void seek(StepNumber step);
  // Plays the next step; false if there is none. `observe` sees each event just before it is applied, when `step()` is
  // already the new one.
  template <typename Observe>
  bool advance(const Observe& observe) {
    if (step() == lastStep()) return false;
    play(step() + 1, observe, nullptr);
    return true;
  }
  bool advance();
  // Advances as far as `target`, but faster. Before that step the facts have no `writes` and no `before`, and a
  // variable too small to hold a pointer may be missing, with its events.
  template <typename Observe, typename AfterStep>
  [[gnu::noinline]] void skimTo(StepNumber target, const Observe& observe, const AfterStep& afterStep,
                                PointerObserver* pointers = nullptr) {
    while (step() < target) {
      play(target, observe, pointers);
      afterStep();
    }
  }

 private:
  static constexpr StepNumber kStepsBetweenCheckpoints = 256;

  // Plays the next step, on the way to `target`.
  template <typename Observe>
  [[gnu::always_inline]] void play(StepNumber target, const Observe& observe, PointerObserver* pointers) {
    const Recording& recording = replay_.recording_;
    const StepNumber nextCheckpoint = (step() / kStepsBetweenCheckpoints + 1) * kStepsBetweenCheckpoints;
    const StepNumber nextLook = std::min(target, nextCheckpoint);
    beginStep();
    const Step events = recordedStep(recording, step());
    for (EventPosition position = cursor_->position; position < events.end;) {
      const bool isSubject = position == events.event;
      const Event event = recording.events.read(position);
      if (isSubject) cursor_->facts.event = event;
      // Copies are handed on, so that an event which is skipped need never be written to memory.
      if (marksStatement(event.kind)) {
        observe(Event(event));
      } else if (!isUnseen(event, nextLook)) {
        const Event seen = event;
        observe(seen);
        if (isSubject && leavesFrame(event.kind)) cursor_->facts.left = memory().frames().back();
        if (step() == target && isWrite(event.kind)) noteWrite(seen, isSubject);
        cursor_->memory.apply(seen, pointers);
      }
    }
    cursor_->position = events.end;
    if (!memory().state().fading.empty()) cursor_->memory.forgetGhosts(step(), cursor_->facts.gone);
    if (step() == nextCheckpoint) considerCheckpoint();
  }

  // Most events of a loop make, set or end a number that is gone again before anybody looks.
  [[nodiscard, gnu::always_inline]] bool isUnseen(const Event& event, StepNumber nextLook) const {
    if (event.kind == EventKind::Free || event.kind == EventKind::Store)
      return memory().find(allocationOf(event.address)) == nullptr;
    if (event.kind != EventKind::Allocate) return false;
    const Allocation& made = memory().allocationAt(event.address);
    return made.kind == AllocationKind::Local && made.size < sizeof(Pointer) && made.freedStep < nextLook - 1;
  }

  void beginStep();
  void noteWrite(const Event& event, bool isSubject);
  void considerCheckpoint();

  const Replay& replay_;
  std::unique_ptr<Replay::Cursor> cursor_;
};

}  // namespace playground::replay
