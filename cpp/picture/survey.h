// survey.h: one pass over a run, to learn how large each box ever gets and what it ever points to.
#pragma once

#include <unordered_map>

#include "picture/scene.h"

namespace playground::picture {

struct Survey {
  Visibility visibility;
  // All calls of one function are given one size.
  std::unordered_map<const ir::Function*, Extent> frames;
  Extent globals;
  Outline outline;  // its heap is in the order of the allocations, an object before its counter

  [[nodiscard]] const BoxOutline& outlineOf(BoxId id) const;
};

Survey survey(const analysis::Analysis& run, const ViewOptions& options);

}  // namespace playground::picture
