// verdict.h: all that is wrong with a run, without a word of it said. A trial needs no more.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "analysis/audit/finding.h"
#include "analysis/cycles.h"
#include "source/diagnostic.h"

namespace playground::analysis {

// Leaks that were made and lost at the same places, as in a loop, are one problem.
struct LeakGroup {
  const Leak* first = nullptr;
  std::size_t roots = 0;
  std::vector<AllocationId> objects{};  // of the cycle, or lost outright
  std::vector<AllocationId> held{};
};

struct ReachableCycle {
  const KeptCycle* kept = nullptr;
  Cycle cycle;
};

struct Problem {
  // Each of these has a `tell` among the stories of narration/.
  using Subject = std::variant<Fault, LeakGroup, ReachableCycle, SecondCounter, Finding>;

  Severity severity = Severity::Error;
  Name kind;  // as the report shows it
  Moment at;
  Span span;
  Subject subject;
  std::optional<Finding> cause{};  // the mistake in a home-made pointer that it followed from
};

Problem problemOf(const Analysis& run, const Finding& finding);

// If not, the run has no problem, and nobody need replay it to know that.
bool mayHaveProblems(const Recording& recording);

// In the order of the run.
std::vector<Problem> findProblems(const Analysis& run);

}  // namespace playground::analysis
