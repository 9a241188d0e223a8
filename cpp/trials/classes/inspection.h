// inspection.h: what a scenario of "Check my class" did wrong, leaving aside what the program did before it.
#pragma once

#include <array>

#include "trials/classes/class_bench.h"
#include "trials/classes/comparison.h"

namespace playground::trials {

struct Inspection {
  replay::StepNumber start = kNever;  // of the script, if the run got there

  unsigned used = 0;  // a bit for each ir::FunctionKind of the class that it ran
  // By that kind, the class of the first that the student wrote: its own, or that of one of its parts.
  std::array<const ir::Shape*, 8> authors{};
  std::string mistake{};  // empty if there is none

  replay::StepNumber step = 0;
  bool isCounted = false;      // the class is seen to share what it holds, with a count
  bool readsUnfilled = false;  // it is only that an element of the original was left for its user to fill in
};

constexpr unsigned bitOf(ir::FunctionKind kind) { return 1U << static_cast<unsigned>(kind); }

// The trial must have compiled.
Inspection inspect(const ClassTrial& trial, const Specimen& specimen, Likeness& likeness);

}  // namespace playground::trials
