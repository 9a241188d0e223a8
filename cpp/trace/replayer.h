// replayer.h: memory at any step of a recording.
//
// It takes a checkpoint whenever it has replayed a few times as many bytes as memory then holds. So checkpoints take a
// fraction of the log's room, and the cost of a jump depends on the live heap but not on the length of the run.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "trace/memory.h"

namespace playground::trace {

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

class Replayer {
 public:
  // Sees each event just before it is applied.
  using Observer = std::function<void(const Event&)>;

  explicit Replayer(const Recording& recording);

  void seek(StepNumber step);
  // Plays the next step; false if there is none. While it does, `step()` is already that one's number.
  bool advance(const Observer& observer = {});

  [[nodiscard]] StepNumber step() const { return step_; }
  [[nodiscard]] StepNumber lastStep() const { return lastStep_; }
  [[nodiscard]] bool isAtFault() const { return step_ > recording_.steps.size(); }
  [[nodiscard]] const Memory& memory() const { return memory_; }
  [[nodiscard]] const StepFacts& facts() const { return facts_; }

 private:
  struct Checkpoint {
    StepNumber step;
    Memory::State state;
  };

  [[nodiscard]] EventPosition endOf(StepNumber step) const;
  void note(const Event& event, bool isSubject);

  const Recording& recording_;
  Memory memory_;
  StepFacts facts_;
  StepNumber step_ = 0;
  StepNumber lastStep_;
  std::vector<Checkpoint> checkpoints_;
};

StepNumber lastStepOf(const Recording& recording);

}  // namespace playground::trace
