// diagnostics.h: a problem told in the student's names: made here, deleted here, used here, what to do.
#pragma once

#include <string>

#include "analysis/verdict.h"

namespace playground::narration {

Diagnostic tellProblem(const analysis::Analysis& run, const analysis::Problem& problem);

// Its advice and then its remedy, as paragraphs.
std::string adviceWithRemedy(const Diagnostic& diagnostic);

}  // namespace playground::narration
