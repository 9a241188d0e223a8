#include "audit/audit.h"

#include <algorithm>

#include "audit/auditor.h"

namespace playground::audit {
namespace {

std::vector<Finding> findMistakes(trace::Trace& trace) {
  Auditor auditor(trace);
  const trace::Replayer::Observer observer = [&](const Event& event) { auditor.see(event); };
  trace.replayer.seek(0);
  while (trace.replayer.advance(observer)) auditor.catchUp();
  std::vector<Finding> findings = auditor.finish();
  std::ranges::stable_sort(findings, {}, [](const Finding& finding) { return finding.warning.step; });
  return findings;
}

// The errors of a run, by the allocations that they are about.
class Harm {
 public:
  Harm(const trace::Trace& trace, std::vector<Diagnostic>& diagnostics) : trace_(trace), diagnostics_(diagnostics) {
    for (const trace::Leak& leak : trace.leaks) leaks_.emplace(leak.object, &leak);
  }

  [[nodiscard]] Diagnostic* causedBy(const Finding& finding) const {
    const std::optional<Fault>& fault = trace_.recording.fault;
    if (fault) {
      const bool isAtVictim =
          allocationOf(fault->address) != 0 && std::ranges::count(finding.victims, allocationOf(fault->address)) > 0;
      return isAtVictim || fault->kind == finding.consequence ? errorAt(std::nullopt) : nullptr;
    }
    for (const AllocationId victim : finding.victims) {
      if (const auto leak = leaks_.find(victim); leak != leaks_.end()) return errorAt(leak->second->lost.step);
    }
    return nullptr;
  }

 private:
  // The one at that step, or else the first.
  [[nodiscard]] Diagnostic* errorAt(std::optional<trace::StepNumber> step) const {
    Diagnostic* found = nullptr;
    for (Diagnostic& diagnostic : diagnostics_) {
      if (diagnostic.severity != Severity::Error) continue;
      if (diagnostic.step == step) return &diagnostic;
      if (found == nullptr) found = &diagnostic;
    }
    return found;
  }

  const trace::Trace& trace_;
  std::vector<Diagnostic>& diagnostics_;
  std::map<AllocationId, const trace::Leak*> leaks_;
};

void referBack(Diagnostic& error, const Diagnostic& warning) {
  const auto isLater = [&](const Note& note) { return note.step > warning.step; };
  error.notes.insert(std::ranges::find_if(error.notes, isLater),
                     {warning.span, "The trouble began here. " + warning.message, warning.step});
  error.advice = warning.advice;
}

}  // namespace

void auditCounts(trace::Trace& trace, std::vector<Diagnostic>& diagnostics) {
  if (!trace.pointers.hasHomeMade()) return;
  const std::vector<Finding> findings = findMistakes(trace);
  const Harm harm(trace, diagnostics);
  std::set<const Diagnostic*> explained;
  std::vector<const Finding*> told;
  for (const Finding& finding : findings) {
    Diagnostic* error = harm.causedBy(finding);
    if (error == nullptr && !finding.isCertain) continue;
    if (error != nullptr && explained.insert(error).second) referBack(*error, finding.warning);
    const auto isSame = [&](const Finding* other) {
      return other->culprit == finding.culprit && other->deed == finding.deed;
    };
    if (std::ranges::none_of(told, isSame)) told.push_back(&finding);
  }
  for (const Finding* finding : told) diagnostics.push_back(finding->warning);
}

}  // namespace playground::audit
