#include "trials/fix_trial.h"

#include <algorithm>

#include "source/sorting.h"

namespace playground::trials {
namespace {

Project edited(Project project, std::vector<Edit> edits) {
  sortBy(edits, [](const Edit& edit) { return edit.span.begin; });
  for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
    const Span span = edit->span;
    project.files[span.file - kUserFile].text.replace(span.begin, span.end - span.begin, edit->text);
  }
  return project;
}

// Where a place in the first text lies in the edited one.
std::uint32_t shifted(Span place, const std::vector<Edit>& edits) {
  std::uint32_t offset = place.end;
  for (const auto& [span, text] : edits) {
    if (span.file == place.file && span.begin <= place.end) offset += text.size() - (span.end - span.begin);
  }
  return offset;
}

// The compiler stops at its first error, so one on a later line was only hidden.
bool mendsCompileError(const Diagnostic& error, const Fix& fix, const Run& trial) {
  if (trial.failure() == nullptr || trial.failure()->step) return true;
  const Span next = trial.failure()->span;
  const std::uint32_t mended = shifted(error.span, fix.edits);
  return next.file == error.span.file && trial.sources().line(next) > trial.sources().line({next.file, mended, mended});
}

std::string outcomeOf(const Run& trial) {
  if (trial.status() == Status::Ok) return "With this change the program runs to its end, with no fault and no leak.";
  return "With this change that problem is gone. The program has another, on line " +
         std::to_string(trial.sources().line(trial.failure()->span)) + ".";
}

}  // namespace

std::optional<TriedFix> tryFixes(const Run& run, std::size_t diagnostic) {
  const Diagnostic& told = run.diagnostics()[diagnostic];
  for (const Fix& fix : told.proposals) {
    const Run trial(edited(run.project(), fix.edits));
    if (told.step ? trial.status() != Status::Ok : !mendsCompileError(told, fix, trial)) continue;
    return TriedFix{fix, trial.status(), trial.recording().output, outcomeOf(trial)};
  }
  return std::nullopt;
}

}  // namespace playground::trials
