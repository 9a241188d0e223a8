#include "analysis/cycles.h"

#include <algorithm>

#include "analysis/causes.h"
#include "source/sorting.h"

namespace playground::analysis {

Declaration declarationOf(const Memory& memory, const PointerClasses& pointers, Pointer address) {
  for (Pointer at = address; memory.allocationAt(at).shape != nullptr;) {
    const std::vector<Part> path = pathTo(*memory.allocationAt(at).shape, offsetOf(at));
    for (std::size_t i = path.size(); i-- > 1;) {
      const ir::Shape& owner = *path[i - 1].shape;
      const ir::Field* field = path[i].field;
      const bool isStudents = (owner.isLambda || owner.span.isUser()) && pointers.find(&owner) == nullptr;
      if (field != nullptr && !field->name.empty() && isStudents) return {&owner, field};
    }
    at = memory.isLive(at) ? memory.find(allocationOf(at))->container : 0;
  }
  return {};
}

std::optional<Cycle> cycleOf(const StepView& end, AllocationId object) {
  const Analysis& run = end.run;
  std::vector<Link> links;
  for (const OwningPointer& edge : cycleThrough(object, end.memory(), run.pointers, run.catalog)) {
    const SmartPointer pointer = run.pointers.around(edge.address);
    if (!pointer) continue;
    const std::vector<Hold> holds = run.ledger.holdsOn(edge.target);
    const Hold& latest = *std::ranges::find(holds, edge.address, &Hold::address);
    links.push_back({pointer, edge.target, latest.began, declarationOf(end.memory(), run.pointers, pointer.address)});
  }
  if (links.empty()) return std::nullopt;
  sortBy(links, [](const Link& link) { return link.made.step; });
  return Cycle{std::move(links)};
}

Moment requestFor(const Analysis& run, const Link& link) {
  if (!link.pointer.type->isHomeMade) return link.made;
  const std::optional<PointerAction> action = currentAction(StepView(run, link.made.step));
  return {link.made.step, action ? action->calledAt : link.made.site};
}

}  // namespace playground::analysis
