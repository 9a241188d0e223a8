// keepers.h: what keeps an object alive at a step, found by following its owners back through the ledger.
#pragma once

#include <vector>

#include "analysis/standing.h"

namespace playground::lifetimes {

// Where a chain of pointers begins.
enum class Source : std::uint8_t {
  Variable,  // or a temporary
  Maker,     // `make_shared`, which is still building `origin`
  Unowned,   // `origin`, which no pointer owns; with no links, that is the object itself
  Cycle,     // `origin`, which owns itself through `cycle`
};

// Each link lies in what the one before leads to, and the last leads to the object.
struct Chain {
  Source source = Source::Unowned;
  AllocationId origin = 0;
  std::vector<analysis::Holder> links{};
  std::vector<analysis::Holder> cycle{};
};

// The shortest from a variable; or else from an object that has no owner; or else from a cycle.
Chain chainOfOwners(const analysis::StepView& view, AllocationId object);
// The shortest from a variable, by raw pointers too. Empty if there is none.
std::vector<analysis::Holder> chainOfPointers(const analysis::StepView& view, AllocationId object);

// Whether its destructor is running, or has just returned.
bool isBeingDestroyed(const analysis::StepView& view, AllocationId object);

}  // namespace playground::lifetimes
