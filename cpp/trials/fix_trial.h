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

// Nothing if the problem stays, a new one comes, or an object ends while the first run could still reach it.
std::optional<TriedFix> tryFix(const Run& run, const Diagnostic& told, const Fix& fix);
// The first that is not vetoed.
std::optional<TriedFix> tryProposals(const Run& run, const Diagnostic& told);

}  // namespace playground::trials
