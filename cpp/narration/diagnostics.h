// diagnostics.h: a problem told in the student's names: what went wrong, why, and what to do.
#pragma once

#include <string>

#include "analysis/verdict.h"

namespace playground::narration {

// Adds one diagnostic for each.
void tellProblems(const analysis::Analysis& run, const ir::Program& program,
                  std::span<const analysis::Problem> problems, std::vector<Diagnostic>& told);

// Its advice and then its remedy, as paragraphs.
std::string adviceWithRemedy(const Diagnostic& diagnostic);

}  // namespace playground::narration
