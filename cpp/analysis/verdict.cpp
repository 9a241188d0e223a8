#include "analysis/verdict.h"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/audit/auditor.h"
#include "analysis/audit/trail.h"
#include "source/sorting.h"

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
    if (fault_ && !run_.recording.isWaiting()) {
      addFault(Severity::Error, *fault_);
      problems_.back().cause = deletionOutOfOrder(run_, *fault_);
    } else if (!fault_ && !run_.aftermath.leaks.empty()) {
      for (const LeakGroup& group : groupLeaks(run_)) addLeak(group);
    }
    addReachableCycles();
    if (run_.pointers.hasHomeMade() && usesHeap(run_.recording)) addFindings();
    sortBy(problems_, [](const Problem& problem) { return problem.at.step; });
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

  // The end of a snippet is on no line, so what is lost there is shown where it was made.
  void addLeak(const LeakGroup& group) {
    Moment at = group.first->lost;
    if (run_.timeline.isEndOfSnippet(at.site)) at.site = run_.allocation(group.first->object).madeAt;
    add(Severity::Error, "leak", at, group);
  }

  // One for each place.
  void addSecondCounters() {
    std::set<SiteId> places;
    for (const SecondCounter& second : run_.catalog.secondCounters()) {
      // It was deleted once and all went well, so one of the two has a deleter that does nothing.
      const bool isHarmless =
          (!fault_ || run_.recording.isWaiting()) && run_.catalog.find(second.object)->ended != kNever;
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

  // One for each guilty member. A finding that is not certain counts only if it did harm.
  void addFindings() {
    std::vector<Problem> warnings;
    std::set<AllocationId> explained;
    for (Finding& finding : audit(run_)) {
      // What else goes wrong with the same object follows from the first mistake.
      const auto isExplained = [&](AllocationId victim) { return victim != 0 && explained.contains(victim); };
      if (std::ranges::any_of(finding.victims, isExplained)) continue;
      const bool isHarmful = (fault_ && causesFault(finding)) || causesLoss(finding);
      if ((!isHarmful && !finding.isCertain) || !traceFirstCount(run_, finding)) continue;
      explained.insert(finding.victims.begin(), finding.victims.end());
      // A second counter that a member made by its own mistake is not the caller's.
      std::erase_if(problems_, [&](const Problem& problem) {
        const SecondCounter* second = std::get_if<SecondCounter>(&problem.subject);
        return second != nullptr && second->counter == allocationOf(finding.counter) &&
               (finding.mistake == Mistake::KeptOldAddress || finding.mistake == Mistake::KeptOldCounter);
      });
      for (Problem& problem : problems_) {
        if (!problem.cause && isErrorCausedBy(problem, finding)) problem.cause = finding;
      }
      const auto same = std::ranges::find_if(warnings, [&](const Problem& other) {
        const Operation& earlier = std::get<Finding>(other.subject).operation;
        return earlier.definition() == finding.operation.definition() && earlier.kind == finding.operation.kind;
      });
      Problem& warning = same != warnings.end() ? *same : warnings.emplace_back(problemOf(run_, finding));
      if (finding.mistake <= Mistake::CopiedCount && finding.now.uncounted == 0)
        std::get<Finding>(warning.subject).wrongCounts.push_back({allocationOf(finding.counter), finding.step});
    }
    problems_.insert(problems_.end(), warnings.begin(), warnings.end());
  }

  [[nodiscard]] bool causesFault(const Finding& finding) const {
    // A count that is too high deletes nothing.
    if (finding.mistake <= Mistake::WeakMiscount && finding.now.excess() > 0) return false;
    if (fault_->kind == finding.consequence) return true;
    const AllocationId harmed = allocationOf(fault_->address);
    const bool isGone = fault_->kind == FaultKind::UseAfterFree || fault_->kind == FaultKind::UseAfterDestroy ||
                        fault_->kind == FaultKind::DoubleDelete;
    return (isGone || finding.mistake == Mistake::MovedCounter) && harmed != 0 &&
           std::ranges::count(finding.victims, harmed) > 0;
  }

  [[nodiscard]] bool causesLoss(const Finding& finding) const {
    const std::vector<Leak>& leaks = run_.aftermath.leaks;
    return std::ranges::any_of(finding.victims, [&](AllocationId victim) {
      const auto leak = std::ranges::lower_bound(leaks, victim, {}, &Leak::object);
      return leak != leaks.end() && leak->object == victim && leak->cause == LeakCause::Lost;
    });
  }

  [[nodiscard]] bool isErrorCausedBy(const Problem& problem, const Finding& finding) const {
    if (problem.severity != Severity::Error) return false;
    const LeakGroup* group = std::get_if<LeakGroup>(&problem.subject);
    if (group == nullptr) return causesFault(finding);
    return group->first->cause == LeakCause::Lost &&
           std::ranges::find_first_of(group->objects, finding.victims) != group->objects.end();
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
