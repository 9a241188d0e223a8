// analysis.h: a recording with all that is learned by going through it once, and the view of one of its steps.
//
// Everything in this folder gives facts: kinds, flags, addresses and steps. Words are made from them in narration/.
#pragma once

#include "analysis/catalog.h"
#include "analysis/leaks.h"
#include "analysis/ledger.h"
#include "analysis/pointer_classes.h"
#include "analysis/timeline.h"
#include "source/sources.h"

namespace playground::analysis {

struct Analysis {
  // Both must outlive it.
  Analysis(const Recording& recording, const Sources& sources);
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;

  [[nodiscard]] const Site& site(SiteId id) const { return recording.sites[id]; }
  [[nodiscard]] const Allocation& allocation(AllocationId id) const { return recording.allocations[id]; }
  [[nodiscard]] StepNumber lastStep() const { return replay.lastStep(); }
  // Those that became unreachable in that step.
  [[nodiscard]] std::span<const Leak* const> leaksAt(StepNumber step) const;

  const Recording& recording;
  const Sources& sources;
  Replay replay;
  PointerClasses pointers;
  Catalog catalog;
  Ledger ledger;
  Timeline timeline;
  Aftermath aftermath;

 private:
  std::vector<const Leak*> leaksByStep_;
};

// What every question about a step is given: its memory, and what is known of the whole run.
struct StepView : View {
  StepView(const Analysis& run, StepNumber step) : View(run.replay, step), run(run) {}

  const Analysis& run;
};

}  // namespace playground::analysis
