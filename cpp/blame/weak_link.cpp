#include "blame/weak_link.h"

#include <algorithm>

namespace playground::blame {
namespace {

constexpr std::size_t kMostObjectsJudged = 200;

bool isDeclaredAs(const StepView& end, Pointer address, const Link& link) {
  return declarationOf(end.memory(), end.run.pointers, address).field == link.declared.field;
}

// The variables that end at one brace end together, as far as a student's intent goes.
bool isSameMoment(const Analysis& run, StepNumber first, StepNumber second) {
  const auto visitOf = [&](StepNumber step) {
    const Anchor anchor = run.timeline.anchorOf(step);
    return std::pair(anchor.line, anchor.visit);
  };
  const ir::Node* node = run.site(subjectOf(run.recording, std::min(first, run.lastStep())).site).node;
  const bool isScopeEnd = node == nullptr || node->op == ir::Op::Block || node->op == ir::Op::Return;
  return isScopeEnd && visitOf(first) == visitOf(second);
}

bool isOnlyOwnerAtSomeTime(const StepView& end, const Link& link, const Entry& object) {
  const Analysis& run = end.run;
  StepNumber linked = kNever;
  std::vector<Hold> others;
  for (const Hold& hold : run.ledger.holdsOn(object.id)) {
    const SmartPointer pointer = run.pointers.around(hold.address);
    if (!pointer || pointer.type->ownership == Ownership::Weak) continue;
    if (isDeclaredAs(end, pointer.address, link)) {
      linked = std::min(linked, hold.began.step);
    } else {
      others.push_back(hold);
    }
  }
  // They come latest first. A move hands over within a step or two.
  constexpr StepNumber kHandover = 2;
  StepNumber coveredUntil = linked;
  for (auto hold = others.rbegin(); hold != others.rend() && coveredUntil != kNever; ++hold) {
    if (hold->began.step <= coveredUntil + (coveredUntil == linked ? 0 : kHandover))
      coveredUntil = std::max(coveredUntil, hold->ended);
  }
  if (coveredUntil == kNever) return false;
  const StepNumber reachableUntil = std::min(object.lost.step, run.lastStep());
  // A smart pointer's hold outlasts its last step by one.
  return coveredUntil <= reachableUntil && !isSameMoment(run, coveredUntil - 1, reachableUntil);
}

bool isNeeded(const StepView& end, const Link& link) {
  const std::uint32_t cycle = end.run.catalog.find(link.target)->cycle;
  std::size_t judged = 0;
  for (const Entry& entry : end.run.catalog.entries()) {
    if (entry.cycle != cycle || !entry.hasObject()) continue;
    if (isOnlyOwnerAtSomeTime(end, link, entry)) return true;
    if (++judged == kMostObjectsJudged) break;
  }
  return false;
}

}  // namespace

std::vector<Link> linksToWeaken(const StepView& end, const Cycle& cycle) {
  std::vector<Link> spare;
  std::vector<const ir::Field*> judged;
  for (auto link = cycle.links.rbegin(); link != cycle.links.rend(); ++link) {
    const bool canBeWeak = link->declared.field != nullptr && link->pointer.type->ownership == Ownership::Shared;
    if (!canBeWeak || std::ranges::count(judged, link->declared.field) > 0) continue;
    judged.push_back(link->declared.field);
    if (!isNeeded(end, *link)) spare.push_back(*link);
  }
  // An object owns the closure that it stores and the elements of its container, rather than the reverse.
  const auto rankOf = [](const Link& link) {
    return link.declared.owner->isLambda ? 0 : link.declared.field->shape == link.pointer.type->shape ? 1 : 2;
  };
  int best = 2;
  for (const Link& link : spare) best = std::min(best, rankOf(link));
  std::erase_if(spare, [&](const Link& link) { return rankOf(link) != best; });
  // The run cannot choose between these. A way back tends to lead to an older object, and to be made and declared last.
  const auto votesFor = [&](const Link& link, const Link& rival) {
    return static_cast<int>(link.target < rival.target) + static_cast<int>(link.made.step > rival.made.step) +
           static_cast<int>(link.declared.field->span.begin > rival.declared.field->span.begin);
  };
  if (spare.size() > 1 && votesFor(spare[1], spare[0]) > 1) std::swap(spare[0], spare[1]);
  return spare;
}

}  // namespace playground::blame
