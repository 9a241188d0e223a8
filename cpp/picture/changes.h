// changes.h: what a stretch of steps has changed, so that it can stand out.
#pragma once

#include <map>

#include "picture/view.h"
#include "trace/trace.h"

namespace playground::picture {

class Changes {
 public:
  // Plays the steps after `since`, and leaves the trace at `step`.
  Changes(trace::Trace& trace, StepNumber since, StepNumber step);

  void mark(Snapshot& snapshot) const;

 private:
  [[nodiscard]] bool isRecent(StepNumber step) const { return step > since_ && step <= trace_.replayer.step(); }
  [[nodiscard]] bool isWritten(const RowCell& cell) const;
  void markBox(Box& box) const;
  void markMoves(Snapshot& snapshot) const;

  const trace::Trace& trace_;
  StepNumber since_;
  std::map<Pointer, trace::Write> writes_;  // the first at each address
};

}  // namespace playground::picture
