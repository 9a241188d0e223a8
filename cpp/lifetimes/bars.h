// bars.h: each pointer's stay on one object, with the changes of the count that began and ended it.
//
// The ledger lists fields and count changes apart. Here they are joined, so that an owner's bar runs from its +1 to its
// -1, and as many owners' bars cross a step as the count says.
#pragma once

#include <vector>

#include "analysis/analysis.h"

namespace playground::lifetimes {

using analysis::Analysis;
using analysis::Entry;
using replay::StepNumber;

// What became of an owner's share of the count.
enum class Parting : std::uint8_t { Unknown, Released, Moved, Forgotten };

struct Bar {
  analysis::Holder holder{};
  SiteId site = kNoSite;  // that set it
  StepNumber from = 0;
  StepNumber to = kNever;   // the first step at which it no longer holds
  StepNumber lastSeen = 0;  // a step at which the pointer is in memory, to be named
  bool addsToCount = false;
  bool hasFall = false;  // it took from the count at some time, if only to add again
  Parting parting = Parting::Unknown;
};

// The changes of the object's count while it lives, as far as `until`.
std::vector<analysis::CountChange> countChangesOf(const Analysis& run, const Entry& object, StepNumber until);

// In the order in which they begin. Nothing that follows `until` shows in them.
std::vector<Bar> barsOf(const Analysis& run, const Entry& object, StepNumber until);

}  // namespace playground::lifetimes
