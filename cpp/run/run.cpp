#include "run/run.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "library/headers.h"
#include "machine/execute.h"
#include "narration/diagnostics.h"
#include "semantics/check.h"
#include "syntax/parse.h"

namespace playground {
namespace {

Status statusAfter(const analysis::Problem& error) {
  if (std::holds_alternative<analysis::LeakGroup>(error.subject)) return Status::Leak;
  const Fault* fault = std::get_if<Fault>(&error.subject);
  if (fault != nullptr && fault->isOnlyLimit()) return Status::Limit;
  return fault != nullptr && fault->kind == FaultKind::Unsupported ? Status::CompileError : Status::Fault;
}

}  // namespace

const char* nameOf(Status status) {
  constexpr std::array kNames{"ok", "leak", "fault", "compile-error", "limit", "waiting"};
  return kNames[static_cast<std::size_t>(status)];
}

Run::Run(Project project, std::uint32_t maxSteps)
    : project_(std::move(project)), maxSteps_(maxSteps), sources_(project_, libraryHeaders()) {
  try {
    program_ = check(parse(project_, arena_, &mains_), arena_);
  } catch (CompileError& error) {
    const Diagnostic& told = compileError_.emplace(std::move(error.diagnostic));
    status_ = told.kind == "limit" ? Status::Limit : Status::CompileError;
    failure_ = {told.kind, told.span, std::nullopt};
    recording_.sites.emplace_back();
    recording_.allocations.add({});
    return;
  }
  recording_ = execute(program_, project_, maxSteps);
  if (recording_.isWaiting()) status_ = Status::Waiting;
  if (analysis::mayHaveProblems(recording_)) judge();
}

void Run::judge() {
  problems_ = findProblems(analysis());
  for (const analysis::Problem& problem : problems_) {
    analysis_->timeline.stopAt(problem.at.step);
    if (const auto* finding = std::get_if<analysis::Finding>(&problem.subject)) {
      for (const auto& [counter, since] : finding->wrongCounts) {
        if (analysis::Entry* entry = analysis_->catalog.edit(counter)) entry->miscounted = since;
      }
    }
    if (problem.severity != Severity::Error || failure_) continue;
    failure_ = {problem.kind, problem.span, problem.at.step};
    status_ = statusAfter(problem);
  }
}

const analysis::Analysis& Run::analysis() const {
  if (!analysis_) analysis_.emplace(recording_, sources_);
  return *analysis_;
}

const analysis::Aftermath& Run::aftermath() const {
  static const analysis::Aftermath kNothing;
  return analysis_ && !recording_.fault ? analysis_->aftermath : kNothing;
}

const std::vector<Diagnostic>& Run::diagnostics() const {
  if (diagnostics_) return *diagnostics_;
  diagnostics_ = compileError_ ? std::vector{*compileError_} : program_.warnings;
  if (!problems_.empty()) narration::tellProblems(*analysis_, program_, problems_, *diagnostics_);
  return *diagnostics_;
}

const Diagnostic& Run::firstError() const {
  assert(failure_);
  return *std::ranges::find(diagnostics(), Severity::Error, &Diagnostic::severity);
}

}  // namespace playground
