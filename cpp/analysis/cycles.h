// cycles.h: the smart pointers that a cycle of owners goes through when the run ends.
#pragma once

#include <optional>
#include <vector>

#include "analysis/analysis.h"

namespace playground::analysis {

struct Link {
  SmartPointer pointer;
  AllocationId target = 0;
  Moment made{};
  // The field or capture that the student declared it as, or its container as. Null if there is none.
  const ir::Shape* declaredIn = nullptr;
  const ir::Field* declaredAs = nullptr;
};

struct Cycle {
  std::vector<Link> links;  // in the order in which they were made
  Link weakest;             // the one that most likely should not own
};

// `end` is at the last step. Nothing if no smart pointer is on the cycle.
std::optional<Cycle> cycleOf(const StepView& end, AllocationId object);

// Where the student's program asked for the link, rather than the line of a home-made pointer that stored it.
Moment requestFor(const Analysis& run, const Link& link);

}  // namespace playground::analysis
