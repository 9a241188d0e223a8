#include "trace/trace.h"

#include <algorithm>

namespace playground::trace {

Trace::Trace(const Recording& recording, const Sources& sources)
    : recording(recording),
      sources(sources),
      replayer(recording),
      pointers(replayer),
      catalog(memory(), pointers),
      timeline(replayer, pointers, sources),
      names(memory(), catalog, sources) {
  const Replayer::Observer observer = [this](const Event& event) {
    catalog.see(event, replayer.step(), event.kind == EventKind::Allocate && timeline.isForRuntime(event));
    timeline.see(event);
  };
  replayer.seek(0);
  while (replayer.advance(observer)) {
    catalog.finishStep(replayer.step(), replayer.facts());
    timeline.finishStep();
  }
  catalog.finish(replayer.lastStep());
  aftermath = findLeaks(memory(), pointers, catalog, recording.fault ? timeline.statementStart() : kNever);
  for (const Leak& leak : leaks) {
    leaksByStep_.push_back(&leak);
    timeline.stopAt(leak.lost.step);
  }
  for (const Leak& leak : aftermath.leakedFunctions) leaksByStep_.push_back(&leak);
  std::sort(leaksByStep_.begin(), leaksByStep_.end(), [](const Leak* a, const Leak* b) {
    return std::pair(a->lost.step, a->object) < std::pair(b->lost.step, b->object);
  });
}

std::span<const Leak* const> Trace::leaksAt(StepNumber step) const {
  const auto from = [this](StepNumber first) {
    return std::partition_point(leaksByStep_.begin(), leaksByStep_.end(),
                                [first](const Leak* leak) { return leak->lost.step < first; });
  };
  return {from(step), from(step + 1)};
}

}  // namespace playground::trace
