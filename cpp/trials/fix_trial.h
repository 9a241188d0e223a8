// fix_trial.h: a proposed fix is run before it is offered. A trial can only veto: a clean run proves no fix right.
#pragma once

#include <optional>
#include <string>

#include "run/run.h"

namespace playground::trials {

struct TriedFix {
  Fix fix;
  Status status = Status::Ok;  // of the mended program
  std::string output;
  std::string outcome;  // what the trial showed, as a sentence
};

// The first proposal of that one of the run's diagnostics which its trial does not veto.
std::optional<TriedFix> tryFixes(const Run& run, std::size_t diagnostic);

}  // namespace playground::trials
