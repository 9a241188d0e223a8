// trace.h: a recording with all that is learned by going through it once. Sentences and pictures are made from this.
#pragma once

#include "source/sources.h"
#include "trace/catalog.h"
#include "trace/leaks.h"
#include "trace/names.h"
#include "trace/pointer_classes.h"
#include "trace/replayer.h"
#include "trace/timeline.h"

namespace playground::trace {

struct Trace {
  // Both must outlive it.
  Trace(const Recording& recording, const Sources& sources);
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;

  [[nodiscard]] const Memory& memory() const { return replayer.memory(); }
  [[nodiscard]] const Site& site(SiteId id) const { return recording.sites[id]; }

  // Those that became unreachable in that step.
  [[nodiscard]] std::span<const Leak* const> leaksAt(StepNumber step) const;

  const Recording& recording;
  const Sources& sources;
  Replayer replayer;  // anyone may move it, so seek before use
  PointerClasses pointers;
  Catalog catalog;
  Timeline timeline;
  Names names;
  Aftermath aftermath;
  const std::vector<Leak>& leaks = aftermath.leaks;

 private:
  std::vector<const Leak*> leaksByStep_;
};

}  // namespace playground::trace
