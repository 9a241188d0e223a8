#include "lowering/locals.h"

namespace playground {
namespace {

// Whether `node` only reads or writes through its operand at `index`, or ignores it.
bool isNonEscapingUse(const ir::Node& node, std::size_t index, bool isResultNonEscaping) {
  switch (node.op) {
    case ir::Op::Load:
    case ir::Op::Evaluate:
      return true;
    case ir::Op::Store:
    case ir::Op::Update:
      return index == 1 && (node.yieldsOld || isResultNonEscaping);
    case ir::Op::Sequence:
      return index + 1 < node.operands.size() || isResultNonEscaping;
    default:
      return false;
  }
}

}  // namespace

Locals::Locals(const Routine& routine)
    : firstFree_(routine.argumentCount + 1), isUsers_(routine.author == Author::User) {
  Register argument = routine.function->hasThis ? 1 : 0;
  for (const ir::Local* parameter : routine.function->parameters) assign(parameter, argument++);
  analyzeEscapes(*routine.function->body);
}

Locals::Slot& Locals::assign(const ir::Local* local, Register index) {
  const bool isVariable = local->kind == ir::LocalKind::Variable || local->kind == ir::LocalKind::Hidden;
  const bool isLibraryVariable = isVariable && !isUsers_ && !local->span.isUser();
  const bool holdsValue = isLibraryVariable && local->shape->scalar != ir::Scalar::None;
  const auto [found, isNew] = slots_.try_emplace(local, Slot{index, holdsValue});
  if (isNew && index == firstFree_) ++firstFree_;
  return found->second;
}

void Locals::analyzeEscapes(const ir::Node& body) {
  struct Visit {
    const ir::Node* node;
    bool isNonEscaping;
  };
  std::vector<Visit> pending{{&body, false}};
  while (!pending.empty()) {
    const auto [node, isNonEscaping] = pending.back();
    pending.pop_back();
    if (node->local != nullptr) {
      Slot& slot = assign(node->local, firstFree_);
      const bool isPlainDeclaration =
          node->op == ir::Op::Declare && (node->operands.empty() || initialValue(*node->operands[0]) != nullptr);
      const bool isPlainUse = node->op == ir::Op::LocalAddress && isNonEscaping;
      if (!isPlainDeclaration && !isPlainUse) slot.holdsValue = false;
    }
    for (std::size_t i = 0; i < node->operands.size(); ++i) {
      pending.push_back({node->operands[i], isNonEscapingUse(*node, i, isNonEscaping)});
    }
  }
}

const ir::Node* initialValue(const ir::Node& initializer) {
  const ir::Node* last = &initializer;
  while (!last->operands.empty() &&
         (last->op == ir::Op::Sequence || last->op == ir::Op::Let || last->op == ir::Op::Conditional)) {
    last = last->operands.back();
  }
  const bool writes = last->op == ir::Op::Store || last->op == ir::Op::Copy || last->op == ir::Op::Zero;
  if (writes && last->operands.back()->op == ir::Op::Destination) {
    return initializer.op == ir::Op::Store && !initializer.isCount ? initializer.operands[0] : nullptr;
  }
  return initializer.scalar == ir::Scalar::None ? nullptr : &initializer;
}

Visibility visibilityOf(const ir::Local& local, bool isInUsersText) {
  const ir::Shape& element = innermostElement(*local.shape);
  const bool isClass = element.kind == ir::ShapeKind::Class;
  if (isClass && (element.span.isUser() || element.destructor != nullptr)) return Visibility::Shown;
  if (!isInUsersText) return Visibility::Silent;
  const bool isUnnamed = local.kind == ir::LocalKind::Hidden || local.kind == ir::LocalKind::Temporary;
  return isUnnamed ? Visibility::Quiet : Visibility::Shown;
}

}  // namespace playground
