#include "blame/misuse.h"

namespace playground::blame {

bool isPlainVariable(const Analysis& run, Pointer place) {
  const Allocation& home = run.allocation(allocationOf(place));
  if (home.kind != AllocationKind::Local || home.shape == nullptr) return false;
  return home.shape->scalar == ir::Scalar::Pointer || !home.shape->role.empty() ||
         run.pointers.find(home.shape) != nullptr;
}

bool isOnlyOfPart(const History& history, const Hop& reference) {
  const Pointer referent = history.pointerAt(reference.place, reference.at + 1);
  const ir::Shape* type = history.run.allocation(allocationOf(reference.place)).shape;
  const ir::Shape* whole = history.run.catalog.objectIn(allocationOf(referent)).shape;
  if (type == nullptr || whole == nullptr || type->kind != ir::ShapeKind::Reference) return false;
  const std::vector<Part> path = pathTo(*history.run.allocation(allocationOf(referent)).shape, offsetOf(referent));
  return std::ranges::any_of(path, [&](const Part& part) {
    return part.shape == type->target && part.shape != whole && part.field != nullptr &&
           part.field->kind == ir::FieldKind::Member;
  });
}

bool isByRealloc(const History& history, const Ending& ending) {
  const ir::Node* node = history.siteAt(ending.begin).node;
  return node != nullptr && node->op == ir::Op::Call && node->function->identifier == "realloc";
}

bool isUsedRightAfter(const History& history, Position deletion) {
  const Viewpoint use = history.authorOf(history.end());
  if (history.authorOf(deletion).call != use.call) return false;
  const std::uint32_t deleted = history.siteAt(deletion).span.begin;
  bool hasGoneBack = false;
  history.findMark(use, [&](Position at, EventKind kind, const Site& site) {
    hasGoneBack = at > deletion && kind == EventKind::BeginStatement && site.span.begin <= deleted;
    return hasGoneBack || at < deletion;
  });
  return !hasGoneBack;
}

bool isMovingOn(const History& history, Pointer place) {
  const Viewpoint use = history.authorOf(history.end());
  return findNode(statementAt(history, use), [&](const ir::Node& node) {
           return node.op == ir::Op::Store && valueOf(history, *node.operands[1], use) == place;
         }) != nullptr;
}

bool isNextStatement(const History& history, Position position) {
  const Viewpoint use = history.authorOf(history.end());
  int statements = 0;
  history.findMark(use, [&](Position at, EventKind kind, const Site&) {
    return at < position || (kind == EventKind::BeginStatement && ++statements > 1);
  });
  return statements == 1 && history.authorOf(position).call == use.call;
}

bool isTestedTooLate(const History& history, Pointer place) {
  const Viewpoint use = history.authorOf(history.end());
  const ir::Node* condition = statementAt(history, use);
  const std::uint32_t followed = history.siteAt(history.end()).span.end;
  return condition != nullptr && !ir::isStatement(condition->op) &&
         findNode(condition, [&](const ir::Node& node) {
           const bool isNullTest = (node.op == ir::Op::Convert && node.scalar == ir::Scalar::Bool) ||
                                   (node.op == ir::Op::Binary && ir::isEquality(node.operation) &&
                                    node.operands[1]->op == ir::Op::Constant);
           const ir::Node* tested = isNullTest ? node.operands[0] : nullptr;
           return tested != nullptr && tested->op == ir::Op::Load && tested->span.begin >= followed &&
                  valueOf(history, *tested->operands[0], use) == place;
         }) != nullptr;
}

std::optional<Position> missedChance(const History& history, const Hop& keeper, const Ending& ending) {
  constexpr int kMostHoldsRead = 50;
  const Analysis& run = history.run;
  const AllocationId id = allocationOf(history.pointerAt(keeper.place, keeper.at + 1));
  const StepNumber ended = history.momentOf(ending.done).step;
  const StepView then(run, ended);
  const Block* home = then.memory().find(allocationOf(keeper.place));
  const Pointer container = home != nullptr ? home->container : 0;
  const Call* operation = history.operationAt(ending.begin);
  const std::vector<Hold> holds = run.ledger.holdsOn(id);
  int read = 0;
  for (const Hold& hold : holds) {
    if (hold.began.step > ended || !isPlainVariable(run, hold.address)) continue;
    const Trail trail = trailOfPlace(history, hold.address, ir::Scalar::Pointer, history.endOfStep(hold.began.step));
    if (++read == kMostHoldsRead || (!trail.hops.empty() && trail.hops[0].at < keeper.at)) break;
    if (trail.hops.empty() || trail.hops[0].kind != HopKind::Passed) continue;
    const Call& call = history.callAt(trail.hops[0].at);
    const bool isOfDeletion =
        operation != nullptr && operation->wasOpenAt(call.begin) && !isConstructor(*call.function);
    const bool isRecursive = call.function == history.authorOf(ending.begin).call->function;
    if (!call.wasOpenAt(ending.begin) && !isRecursive && (isOfDeletion || call.isOnPartAt(container)))
      return call.begin;
  }

  const std::size_t next = history.latestCall(ending.begin) + 1;
  const Call& destructor = history.calls()[next < history.calls().size() ? next : 0];
  if (container == 0 || !destructor.isUsers() || !destructor.is(ir::FunctionKind::Destructor) ||
      allocationOf(destructor.self) != id)
    return std::nullopt;
  const auto isOwnDoing = [&](const Hold& hold) {
    if (run.allocation(allocationOf(hold.address)).kind != AllocationKind::Buffer) return false;
    const Call* call = &history.callAt(history.endOfStep(hold.began.step - 1));
    while (call->function != nullptr && !(allocationOf(call->self) == id && isConstructor(*call->function)))
      call = call->caller;
    return call->function != nullptr;
  };
  return std::ranges::any_of(holds, isOwnDoing) ? std::optional(destructor.begin) : std::nullopt;
}

}  // namespace playground::blame
