#include "engine/run.h"

#include <algorithm>
#include <array>

#include "audit/audit.h"
#include "library/headers.h"
#include "machine/execute.h"
#include "semantics/check.h"
#include "syntax/parse.h"
#include "trace/narrator.h"
#include "trace/stories.h"

namespace playground {

const char* nameOf(Status status) {
  constexpr std::array kNames{"ok", "leak", "fault", "compile-error", "limit"};
  return kNames[static_cast<std::size_t>(status)];
}

Run::Run(Project project, std::uint32_t maxSteps) : project_(std::move(project)), sources_(project_, libraryHeaders()) {
  try {
    program_ = check(parse(project_, arena_), arena_);
  } catch (CompileError& error) {
    status_ = error.diagnostic.kind == "limit" ? Status::Limit : Status::CompileError;
    diagnostics_.push_back(std::move(error.diagnostic));
    recording_.sites.emplace_back();
    recording_.allocations.emplace_back();
    return;
  }
  recording_ = execute(program_, maxSteps);
  diagnostics_ = program_.warnings;
  judge();
}

void Run::judge() {
  const auto add = [this](std::vector<Diagnostic> more) {
    std::move(more.begin(), more.end(), std::back_inserter(diagnostics_));
  };
  const auto& allocations = recording_.allocations;
  const bool usesHeap = std::any_of(allocations.begin(), allocations.end(), [](const Allocation& allocation) {
    return allocation.isHeap() && (allocation.kind != AllocationKind::Buffer || allocation.freedStep == kNever);
  });
  for (const Fault& warning : recording_.warnings) diagnostics_.push_back(tellFault(trace(), warning));
  if (usesHeap) add(tellSecondCounters(trace()));
  if (const std::optional<Fault>& fault = recording_.fault) {
    status_ = fault->isOnlyLimit()                    ? Status::Limit
              : fault->kind == FaultKind::Unsupported ? Status::CompileError
                                                      : Status::Fault;
    diagnostics_.push_back(tellFault(trace(), *fault));
  } else if (usesHeap && !trace().leaks.empty()) {
    status_ = Status::Leak;
    add(tellLeaks(trace()));
  }
  if (usesHeap) add(tellKeptCycles(trace()));
  if (usesHeap) audit::auditCounts(trace(), diagnostics_);
  std::stable_sort(diagnostics_.begin(), diagnostics_.end(),
                   [](const Diagnostic& a, const Diagnostic& b) { return a.step < b.step; });
  for (const Diagnostic& diagnostic : diagnostics_) {
    if (diagnostic.step) trace().timeline.stopAt(*diagnostic.step);
  }
}

const Diagnostic* Run::firstError() const {
  const auto isError = [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; };
  const auto error = std::find_if(diagnostics_.begin(), diagnostics_.end(), isError);
  return error == diagnostics_.end() ? nullptr : &*error;
}

const trace::Aftermath& Run::aftermath() const {
  static const trace::Aftermath kNothing;
  return trace_ && !recording_.fault ? trace_->aftermath : kNothing;
}

trace::Trace& Run::trace() {
  if (!trace_) trace_.emplace(recording_, sources_);
  return *trace_;
}

trace::StepSummary Run::summary(trace::StepNumber step) { return narrate(trace(), step, diagnostics_); }

}  // namespace playground
