// highlights.h: what mattered in a stretch of steps, such as one visit of a line. Its last step is often its least.
#pragma once

#include <optional>
#include <vector>

#include "analysis/analysis.h"

namespace playground::analysis {

// What has become of the owners of one object that lives on.
struct OwnershipShift {
  AllocationId object = 0;
  std::optional<std::int64_t> from{};  // its count before, if it had one
  std::optional<std::int64_t> to{};
  std::vector<Holder> newOwners{};
  StepNumber onlyStep = 0;  // set if one step tells it all
};

struct Highlights {
  std::vector<const Entry*> deleted{};     // the last to end comes first, as it is the root of a cascade
  std::vector<OwnershipShift> shifts{};    // the first few
  std::size_t moreCounts = 0;              // that have changed, beside those
  std::optional<OwnershipShift> steady{};  // a count that changed, and came back to what it was

  // The latest step of each rank, or 0. Neither a count nor a deletion is major, since those are told above.
  StepNumber major = 0;
  StepNumber minor = 0;
  StepNumber ofNull = 0;  // a change of a null's count, by a variable rather than a temporary
};

// Of the steps after `start`, up to and including `end`.
Highlights highlightsOf(const StepView& start, const StepView& end);

}  // namespace playground::analysis
