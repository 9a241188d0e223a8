#include "analysis/routes.h"

#include <algorithm>

namespace playground::analysis {
namespace {

bool dereferences(const ir::Node& call) {
  const Name name = call.op == ir::Op::Call ? call.function->identifier : "";
  return (name == "operator->" || name == "operator*" || name == "operator[]") && call.function->hasThis;
}

Route routeTo(const ir::Node* address) {
  Route route;
  for (;; address = address->operands[0]) {
    const ir::Op op = address->op;
    if (op == ir::Op::Offset && route.field.empty()) route.field = address->name;
    if (op != ir::Op::Offset && op != ir::Op::BaseCast && op != ir::Op::Index && op != ir::Op::Adopt &&
        op != ir::Op::Downcast)
      break;
  }
  if (dereferences(*address)) {
    route.pointer = address->operands[0];
  } else if (address->op == ir::Op::Load || address->op == ir::Op::This || address->op == ir::Op::Call) {
    route.pointer = address;
  }
  return route;
}

// Null if the call has not begun, or is one that leaves no frame in the recording.
const Frame* frameOf(const StepView& view, const ir::Node& call) {
  for (const Frame& frame : view.memory().frames()) {
    if (frame.depth == view.memory().frames().back().depth && frame.function == call.function) return &frame;
  }
  return nullptr;
}

// The iterator is at most a call and a copy below the operation that went wrong.
bool usesLoopIterator(const ir::Node& node, int depth = 0) {
  constexpr int kDeepest = 3;
  if (node.op == ir::Op::Call && !node.operands.empty() && node.operands[0]->op == ir::Op::LocalAddress)
    return node.operands[0]->local->kind == ir::LocalKind::Hidden && node.function->identifier.starts_with("operator");
  return depth < kDeepest && std::ranges::any_of(node.operands, [&](const ir::Node* operand) {
           return usesLoopIterator(*operand, depth + 1);
         });
}

}  // namespace

Route routeOf(const StepView& view, const Fault& fault) {
  const ir::Node* node = view.run.site(fault.site).node;
  if (node == nullptr || node->operands.empty()) return {};
  if (node->op == ir::Op::Store || node->op == ir::Op::Update) return routeTo(node->operands[1]);
  if (node->op == ir::Op::Load || node->op == ir::Op::CallVirtual || node->op == ir::Op::CallIndirect) {
    return routeTo(node->operands[0]);
  }
  // The library went wrong with one of the things that it was given: name it only if there is no doubt which.
  std::span<ir::Node* const> suspects = node->operands;
  if (const Frame* call = node->op == ir::Op::Call ? frameOf(view, *node) : nullptr;
      call != nullptr && node->function->hasThis) {
    if (allocationOf(call->self) == allocationOf(fault.address)) return routeTo(suspects[0]);
    suspects = suspects.subspan(1);
  }
  Route only;
  for (const ir::Node* operand : suspects) {
    const bool isStream = operand->op == ir::Op::Call && operand->function->identifier == "operator<<";
    const Route route = isStream ? Route{} : routeTo(operand);
    if (route.pointer != nullptr && only.pointer != nullptr) return {};
    if (route.pointer != nullptr) only = route;
  }
  return node->op == ir::Op::Call || node->op == ir::Op::Copy ? only : Route{};
}

bool isByRangeFor(const StepView& view, const Fault& fault) {
  const ir::Node* node = view.run.site(fault.site).node;
  if (node == nullptr || node->op == ir::Op::Block) return false;
  if (usesLoopIterator(*node)) return true;
  // The loop's variable may be a reference to the element.
  const ir::Node* pointer = routeOf(view, fault).pointer;
  if (pointer == nullptr || pointer->op != ir::Op::Load || pointer->operands[0]->op != ir::Op::LocalAddress)
    return false;
  return std::ranges::any_of(view.memory().state().variables, [&](const Variable& variable) {
    const ir::Node* declaration = view.run.site(view.memory().allocationAt(variable.address).origin).operation;
    return variable.local == pointer->operands[0]->local && variable.local->shape->kind == ir::ShapeKind::Reference &&
           declaration != nullptr && usesLoopIterator(*declaration);
  });
}

}  // namespace playground::analysis
