#include "analysis/analysis.h"

#include <algorithm>

#include "source/sorting.h"

namespace playground::analysis {

Analysis::Analysis(const Recording& recording, const Sources& sources)
    : recording(recording),
      sources(sources),
      replay(recording),
      pointers(recording, replay),
      catalog(recording, pointers),
      ledger(recording, pointers, catalog),
      timeline(recording, pointers, sources) {
  View view(replay, 0);
  const auto observe = [&](const Event& event) __attribute__((always_inline)) {
    timeline.see(view, event);
    if (marksStatement(event.kind)) return;
    catalog.see(view, event, event.kind == EventKind::Allocate && timeline.isForRuntime(view, event));
    ledger.see(view, event);
  };
  const auto finishStep = [&] {
    catalog.finishStep(view.step(), view.facts());
    ledger.finishStep(view);
    timeline.finishStep(view);
  };
  if (pointers.hasHomeMade()) {
    // The steps inside a home-made pointer are told apart by what they write.
    while (view.step() < lastStep()) view.skimTo(view.step() + 1, observe, finishStep, &ledger);
  } else {
    view.skimTo(lastStep(), observe, finishStep, &ledger);
  }
  catalog.finish(lastStep());
  ledger.finish();

  const StepNumber undecided = recording.fault ? timeline.statementStart(view) : kNever;
  aftermath = findLeaks(view.memory(), pointers, ledger, catalog, undecided);
  for (const Leak& leak : aftermath.leaks) {
    leaksByStep_.push_back(&leak);
    timeline.stopAt(leak.lost.step);
  }
  for (const Leak& leak : aftermath.leakedFunctions) leaksByStep_.push_back(&leak);
  sortBy(leaksByStep_, [](const Leak* leak) { return std::uint64_t{leak->lost.step} << 32U | leak->object; });
}

std::span<const Leak* const> Analysis::leaksAt(StepNumber step) const {
  const auto from = [this](StepNumber first) {
    return std::partition_point(leaksByStep_.begin(), leaksByStep_.end(),
                                [first](const Leak* leak) { return leak->lost.step < first; });
  };
  return {from(step), from(step + 1)};
}

}  // namespace playground::analysis
