// cycles.h: the smart pointers that a cycle of owners goes through when the run ends.
#pragma once

#include <optional>
#include <vector>

#include "analysis/analysis.h"

namespace playground::analysis {

// The field or capture that the student declared a pointer as, or its container as. Null if there is none.
struct Declaration {
  const ir::Shape* owner = nullptr;
  const ir::Field* field = nullptr;
};

Declaration declarationOf(const Memory& memory, const PointerClasses& pointers, Pointer address);

struct Link {
  SmartPointer pointer;
  AllocationId target = 0;
  Moment made{};
  Declaration declared{};
};

struct Cycle {
  std::vector<Link> links;  // in the order in which they were made
};

// `end` is at the last step. Nothing if no smart pointer is on the cycle.
std::optional<Cycle> cycleOf(const StepView& end, AllocationId object);

// Where the student's program asked for the link, rather than the line of a home-made pointer that stored it.
Moment requestFor(const Analysis& run, const Link& link);

}  // namespace playground::analysis
