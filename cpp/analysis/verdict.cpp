#include "analysis/verdict.h"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/audit/auditor.h"

namespace playground::analysis {
namespace {

constexpr std::size_t kMostOfOneKind = 20;

// A buffer that was freed is only a container's business.
bool usesHeap(const Recording& recording) {
  return recording.allocations.hasAny([](const Allocation& allocation) {
    return allocation.isHeap() && (allocation.kind != AllocationKind::Buffer || allocation.freedStep == kNever);
  });
}

std::vector<LeakGroup> groupLeaks(const Analysis& run) {
  std::vector<LeakGroup> groups;
  std::map<std::pair<SiteId, SiteId>, std::size_t> byPlaces;
  std::map<AllocationId, std::size_t> byRoot;
  for (const Leak& leak : run.aftermath.leaks) {
    if (leak.root != leak.object) continue;
    const auto [group, isNew] =
        byPlaces.try_emplace({run.allocation(leak.object).madeAt, leak.lost.site}, groups.size());
    if (isNew) groups.push_back({&leak});
    ++groups[group->second].roots;
    byRoot[leak.object] = group->second;
  }
  for (const std::vector<Leak>* leaks : {&run.aftermath.leaks, &run.aftermath.leakedFunctions}) {
    for (const Leak& leak : *leaks) {
      LeakGroup& group = groups[byRoot[leak.root]];
      (leak.cause == LeakCause::HeldByLeak ? group.held : group.objects).push_back(leak.object);
    }
  }
  groups.resize(std::min(groups.size(), kMostOfOneKind));
  return groups;
}

class ProblemFinder {
 public:
  explicit ProblemFinder(const Analysis& run) : run_(run), fault_(run.recording.fault) {}

  std::vector<Problem> find() {
    for (const Fault& warning : run_.recording.warnings) addFault(Severity::Warning, warning);
    addSecondCounters();
    if (fault_) {
      addFault(Severity::Error, *fault_);
    } else if (!run_.aftermath.leaks.empty()) {
      for (const LeakGroup& group : groupLeaks(run_)) add(Severity::Error, "leak", group.first->lost, group);
    }
    addReachableCycles();
    if (run_.pointers.hasHomeMade() && usesHeap(run_.recording)) addFindings();
    std::ranges::stable_sort(problems_, {}, [](const Problem& problem) { return problem.at.step; });
    return std::move(problems_);
  }

 private:
  void add(Severity severity, Name kind, Moment at, Problem::Subject subject) {
    at.step = std::min(at.step, run_.lastStep());
    Span span = run_.site(at.site).span;
    // Outside all of the user's text, the nearest is where it was last.
    for (auto step = std::min<StepNumber>(at.step, run_.recording.steps.size()); !span.isUser() && step > 0; --step)
      span = spanOf(run_.recording, subjectOf(run_.recording, step));
    problems_.push_back({severity, kind, at, span, std::move(subject)});
  }

  void addFault(Severity severity, const Fault& fault) {
    add(severity, fault.name, {fault.step + 1, fault.site}, fault);
  }

  // One for each place.
  void addSecondCounters() {
    std::set<SiteId> places;
    for (const SecondCounter& second : run_.catalog.secondCounters()) {
      // It was deleted once and all went well, so one of the two has a deleter that does nothing.
      const bool isHarmless = !fault_ && run_.catalog.find(second.object)->ended != kNever;
      if (!isHarmless && places.insert(second.made.site).second)
        add(Severity::Warning, "two-counters", second.made, second);
    }
  }

  // One for each place at which the first object of such a cycle was made.
  void addReachableCycles() {
    std::set<SiteId> places;
    for (const KeptCycle& kept : run_.aftermath.keptCycles) {
      if (places.size() == kMostOfOneKind || !places.insert(run_.allocation(kept.objects[0]).madeAt).second) continue;
      std::optional<Cycle> cycle = cycleOf({run_, run_.lastStep()}, kept.objects[0]);
      if (!cycle) continue;
      const Moment closed = requestFor(run_, cycle->links.back());
      add(Severity::Warning, "reachable-cycle", {run_.lastStep(), closed.site},
          ReachableCycle{&kept, std::move(*cycle)});
    }
  }

  // One for each guilty member. A finding that is not certain counts only if it led to an error.
  void addFindings() {
    std::map<AllocationId, StepNumber> losses;
    for (const Leak& leak : run_.aftermath.leaks) losses.emplace(leak.object, leak.lost.step);
    std::vector<Problem> warnings;
    for (const Finding& finding : audit(run_)) {
      Problem* error = errorCausedBy(finding, losses);
      if (error == nullptr && !finding.isCertain) continue;
      if (error != nullptr && !error->cause) error->cause = finding;
      const auto isSame = [&](const Problem& other) {
        const Operation& earlier = std::get<Finding>(other.subject).operation;
        return earlier.definition() == finding.operation.definition() && earlier.kind == finding.operation.kind;
      };
      if (std::ranges::none_of(warnings, isSame)) warnings.push_back(problemOf(run_, finding));
    }
    problems_.insert(problems_.end(), warnings.begin(), warnings.end());
  }

  Problem* errorCausedBy(const Finding& finding, const std::map<AllocationId, StepNumber>& losses) {
    if (fault_) {
      const AllocationId harmed = allocationOf(fault_->address);
      const bool isAtVictim = harmed != 0 && std::ranges::count(finding.victims, harmed) > 0;
      return isAtVictim || fault_->kind == finding.consequence() ? errorAt(kNever) : nullptr;
    }
    for (const AllocationId victim : finding.victims) {
      if (const auto loss = losses.find(victim); loss != losses.end()) return errorAt(loss->second);
    }
    return nullptr;
  }

  // The one at that step, or else the first.
  Problem* errorAt(StepNumber step) {
    Problem* first = nullptr;
    for (Problem& problem : problems_) {
      if (problem.severity != Severity::Error) continue;
      if (problem.at.step == step) return &problem;
      if (first == nullptr) first = &problem;
    }
    return first;
  }

  const Analysis& run_;
  const std::optional<Fault>& fault_;
  std::vector<Problem> problems_;
};

}  // namespace

Problem problemOf(const Analysis& run, const Finding& finding) {
  const Span call = run.site(finding.operation.start.site).span;
  return {Severity::Warning,
          finding.kind(),
          {finding.step},
          call.isUser() ? call : finding.operation.definition(),
          finding};
}

bool mayHaveProblems(const Recording& recording) {
  return recording.fault || !recording.warnings.empty() || usesHeap(recording);
}

std::vector<Problem> findProblems(const Analysis& run) { return ProblemFinder(run).find(); }

}  // namespace playground::analysis
