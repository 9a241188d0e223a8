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

std::optional<Hop> missedChance(const History& history, const Hop& keeper, const Ending& ending) {
  const Analysis& run = history.run;
  const Entry* home = run.catalog.find(allocationOf(keeper.place));
  if (home == nullptr || home->kind != EntryKind::Storage) return std::nullopt;
  const StepNumber ended = history.momentOf(ending.done).step;
  const StepView then(run, ended);
  const Block* storage = then.memory().find(home->id);
  for (const Hold& hold : run.ledger.holdsOn(allocationOf(history.pointerAt(keeper.place, keeper.at + 1)))) {
    if (storage == nullptr || hold.began.step > ended || !isPlainVariable(run, hold.address)) continue;
    const Trail trail = trailOfPlace(history, hold.address, ir::Scalar::Pointer, history.endOfStep(hold.began.step));
    if (trail.hops.empty() || trail.hops[0].kind != HopKind::Passed) continue;
    const Call& call = history.callAt(trail.hops[0].at);
    if (call.begin < keeper.at) break;
    if (call.isOnPartAt(storage->container) && !call.wasOpenAt(ending.begin)) return trail.hops[0];
  }
  return std::nullopt;
}

}  // namespace playground::blame
