#include "analysis/cycles.h"

#include <algorithm>

#include "analysis/causes.h"
#include "source/sorting.h"

namespace playground::analysis {
namespace {

void findDeclaration(const StepView& view, Link& link) {
  const Memory& memory = view.memory();
  for (Pointer at = link.pointer.address; memory.isLive(at); at = memory.find(allocationOf(at))->container) {
    const std::vector<Part> path = pathTo(*memory.allocationAt(at).shape, offsetOf(at));
    for (std::size_t i = path.size(); i-- > 1;) {
      const ir::Shape& owner = *path[i - 1].shape;
      const ir::Field* field = path[i].field;
      const bool isStudents = (owner.isLambda || owner.span.isUser()) && view.run.pointers.find(&owner) == nullptr;
      if (field == nullptr || field->name.empty() || !isStudents) continue;
      link.declaredIn = &owner;
      link.declaredAs = field;
      return;
    }
  }
}

// A capture is most likely the link that should not own, and so is a field that the student named as a way back.
bool leadsBack(const Link& link) {
  if (link.declaredAs == nullptr) return false;
  const auto isCalled = [&](Name word) { return link.declaredAs->name.find(word) != Name::npos; };
  return link.declaredIn->isLambda || isCalled("parent") || isCalled("prev") || isCalled("owner");
}

}  // namespace

std::optional<Cycle> cycleOf(const StepView& end, AllocationId object) {
  const Analysis& run = end.run;
  std::vector<Link> links;
  for (const OwningPointer& edge : cycleThrough(object, end.memory(), run.pointers, run.catalog)) {
    const SmartPointer pointer = run.pointers.around(edge.address);
    if (!pointer) continue;
    const std::vector<Hold> holds = run.ledger.holdsOn(edge.target);
    const Hold& latest = *std::ranges::find(holds, edge.address, &Hold::address);
    findDeclaration(end, links.emplace_back(Link{pointer, edge.target, latest.began}));
  }
  if (links.empty()) return std::nullopt;

  const Link weakest = std::ranges::max(links, {}, [](const Link& link) {
    return std::tuple(link.pointer.type->ownership == Ownership::Shared, leadsBack(link), link.made.step);
  });
  sortBy(links, [](const Link& link) { return link.made.step; });
  return Cycle{std::move(links), weakest};
}

Moment requestFor(const Analysis& run, const Link& link) {
  if (!link.pointer.type->isHomeMade) return link.made;
  const std::optional<PointerAction> action = currentAction(StepView(run, link.made.step));
  return {link.made.step, action ? action->calledAt : link.made.site};
}

}  // namespace playground::analysis
