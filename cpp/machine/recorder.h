// recorder.h: writes a run's Recording, and stops the run at a fault or a limit.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_set>

#include "machine/recording.h"

namespace playground {

// Thrown once the recording holds the fault.
struct RunStopped {};

class Recorder {
 public:
  explicit Recorder(std::uint32_t maxSteps);

  // Where the run is, as in an Event. All that is recorded is stamped with these.
  SiteId site = kNoSite;
  SiteId origin = kNoSite;
  std::uint32_t headerLine = 0;

  Recording recording;

  [[gnu::always_inline]] EventPosition record(EventKind kind, Pointer address = 0, std::uint64_t value = 0,
                                              std::uint32_t size = 0, std::uint32_t cells = 0) {
    const EventPosition position = end();
    recording.events.append({kind, site, origin, address, value, size, cells, headerLine});
    return position;
  }
  // The event at that position wrote or printed something that a step ought to show.
  void markChange(EventPosition event) {
    lastChange_ = event;
    isChangeUnshown_ = true;
  }
  [[nodiscard]] EventPosition end() const { return recording.events.end(); }
  [[nodiscard]] EventPosition lastChange() const { return lastChange_; }
  // Whether something was written or printed from `position` on that no step includes yet.
  [[nodiscard]] bool hasUnshownChange(EventPosition position) const {
    return isChangeUnshown_ && lastChange_ >= position;
  }

  [[nodiscard]] std::uint32_t stepCount() const { return stepCount_; }
  // Ends a step about the event at that position, unless the run is outside the user's text.
  void step(EventPosition event) {
    if (site != kNoSite) addStep(event);
  }
  // Lets the last step include what has been recorded since.
  void extendStep();
  // Takes back all but the first `count` steps. Their events will belong to the next.
  void reopenSteps(std::uint32_t count);
  void finish() { addStep(record(EventKind::End)); }

  void print(std::uint64_t stream, std::string_view text);
  void transfer(Transfer transfer, std::string_view text);

  // Accounts for what makes no step but takes time. A unit is about one call or one turn of a loop.
  void work(std::int64_t units = 1) {
    untilCheck_ -= units;
    if (untilCheck_ < 0) checkWork();
  }
  // Checks that the recording has room for that many more bytes.
  void reserve(std::size_t bytes);

  [[noreturn]] void fail(Fault fault);
  [[noreturn]] void failLimit(FaultKind kind, std::uint64_t limit);
  void warn(Fault fault);

 private:
  void addStep(EventPosition event);
  void checkWork();
  void stamp(Fault& fault) const;
  void dropWarningsRepeatedBy(const Fault& fault);

  std::uint32_t maxSteps_;
  std::uint32_t stepCount_ = 0;
  EventPosition lastChange_ = 0;
  bool isChangeUnshown_ = false;
  std::int64_t workLeft_;
  std::int64_t untilCheck_ = 0;
  std::unordered_set<std::uint64_t> warned_;
};

}  // namespace playground
