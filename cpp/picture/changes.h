// changes.h: what a stretch of steps has changed, so that it can stand out.
#pragma once

#include <map>

#include "analysis/analysis.h"
#include "picture/view.h"

namespace playground::picture {

class Changes {
 public:
  // Of the step that the view is at, and those up to `step`, where it leaves the view.
  Changes(analysis::StepView& view, StepNumber step);

  void mark(Snapshot& snapshot) const;

 private:
  [[nodiscard]] bool isRecent(StepNumber step) const { return step >= first_ && step <= view_.step(); }
  [[nodiscard]] bool isWritten(const RowCell& cell) const;
  void markBox(Box& box) const;
  void markMoves(Snapshot& snapshot) const;

  const analysis::StepView& view_;
  StepNumber first_;
  std::map<Pointer, replay::Write> writes_;  // the first at each address
};

}  // namespace playground::picture
