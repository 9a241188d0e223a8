// Expressions that begin or end an object.
#include <cassert>
#include <utility>

#include "lowering/lowerer.h"

namespace playground {

Register Lowerer::object(const ir::Node& node, Register target, Register first) {
  switch (node.op) {
    case ir::Op::Initialize:
      if (node.shape != nullptr) emit({.opcode = Opcode::BeginLifetime, .a = first, .number = node.shape->size}, node);
      initialize(*node.operands[1], node.shape, first, target + 1);
      return first;
    case ir::Op::Temporary: {
      const Register address = locals_.registerOf(node.local);
      if (!node.operands.empty()) storeIfValue(*node.operands[0], node.local->shape, address, first);
      pushDestroy(node, *node.local->shape, address,
                  node.isExtended ? context_.region->level : context_.temporaryLevel);
      return address;
    }
    case ir::Op::Repeat:
      repeat(node, target, first);
      return context_.destination;
    case ir::Op::OnThrow:
      deferred(node, target);
      return target;
    case ir::Op::Destroy:
    case ir::Op::Delete:
      emit({.opcode = node.op == ir::Op::Destroy ? Opcode::PushDestroy : Opcode::Delete,
            .a = first,
            .c = cleanupAt(openScope()),
            .number = node.shape->size},
           node, node.op == ir::Op::Destroy ? &innermostElement(*node.shape) : node.shape);
      closeScope();
      return target;
    case ir::Op::New:
      return newExpression(node, target);
    default:
      assert(node.op == ir::Op::Throw);
      throwExpression(node, target);
      return target;
  }
}

void Lowerer::allocateLocal(const ir::Node& node, Level level) {
  const auto visibility = static_cast<std::int64_t>(visibilityOf(*node.local, context_.userNode != nullptr));
  emit({.opcode = Opcode::Local,
        .a = locals_.registerOf(node.local),
        .b = scratch_,
        .c = cleanupAt(level),
        .number = visibility},
       node, node.local->shape);
}

void Lowerer::initialize(const ir::Node& initializer, const ir::Shape* shape, Register address, Register target) {
  const Register outer = std::exchange(context_.destination, address);
  storeIfValue(initializer, shape, address, expression(initializer, target));
  context_.destination = outer;
  if (context_.userNode != nullptr && shape != nullptr && shape->kind == ir::ShapeKind::Reference) {
    emit({.opcode = Opcode::Load, .scalar = ir::Scalar::Pointer, .a = target, .b = address}, initializer);
    checkBinding(shape, target);
  }
}

// A scalar's initializer may be just its value.
void Lowerer::storeIfValue(const ir::Node& initializer, const ir::Shape* shape, Register address, Register value) {
  if (shape == nullptr || shape->scalar == ir::Scalar::None || initialValue(initializer) != &initializer) return;
  allowUnsetByte(initializer);
  emit({.opcode = Opcode::Store,
        .scalar = shape->scalar,
        .flag = context_.userNode != nullptr,
        .a = address,
        .b = value},
       initializer);
}

void Lowerer::pushDestroy(const ir::Node& node, const ir::Shape& shape, Register address, Level level) {
  const ir::Shape& element = innermostElement(shape);
  if (element.destructor == nullptr) return;
  emit({.opcode = shape.isVariable ? Opcode::PushDestroyAll : Opcode::PushDestroy,
        .a = address,
        .c = cleanupAt(level),
        .number = shape.size},
       node, &element);
}

void Lowerer::repeat(const ir::Node& node, Register target, Register count) {
  const Register array = context_.destination;
  const Register index = locals_.registerOf(node.local);
  const Register element = target + 1;
  const Register spare = target + 2;
  const ir::Shape& innermost = innermostElement(*node.shape);
  const bool isGuarded = !node.isAssignment && innermost.destructor != nullptr;

  const Level level = openScope();
  if (isGuarded)
    emit({.opcode = Opcode::PushDestroy, .flag = true, .a = array, .c = cleanupAt(level)}, node, &innermost);
  emit({.opcode = Opcode::Constant, .a = index});
  const Label top = emit({.opcode = Opcode::Binary,
                          .scalar = ir::Scalar::I64,
                          .operation = ir::Operator::Less,
                          .a = spare,
                          .b = index,
                          .c = count});
  const Label toEnd = emit({.opcode = Opcode::JumpUnless, .a = spare});
  emit({.opcode = Opcode::Index, .a = element, .b = array, .c = index, .number = node.shape->size});

  const Level outer = std::exchange(context_.temporaryLevel, openScope());
  initialize(*node.operands[1], node.isAssignment ? nullptr : node.shape, element, spare);
  if (isGuarded) emit({.opcode = Opcode::GrowDestroy, .a = array, .c = level, .number = node.shape->size});
  closeScope();
  context_.temporaryLevel = outer;

  emit({.opcode = Opcode::Constant, .a = spare, .number = 1});
  emit({.opcode = Opcode::Binary, .scalar = ir::Scalar::U64, .a = index, .b = index, .c = spare});
  emit({.opcode = Opcode::JumpBack, .c = top}, node);
  patchJump(toEnd);
  closeScope();
}

Register Lowerer::newExpression(const ir::Node& node, Register target) {
  const Register count = node.isArray ? expression(*node.operands[0], target) : target;
  emit({.opcode = Opcode::New, .flag = node.isArray, .a = target, .b = count, .c = cleanupAt(openScope())}, node);
  if (node.operands.size() > (node.isArray ? 1U : 0U)) {
    initialize(*node.operands.back(), node.isArray ? nullptr : node.shape, target, target + 1);
  }
  closeScope();
  return target;
}

void Lowerer::throwExpression(const ir::Node& node, Register target) {
  if (node.operands.empty()) {
    emit({.opcode = Opcode::Rethrow}, node);
    return;
  }
  emit({.opcode = Opcode::NewException, .a = target, .c = cleanupAt(openScope())}, node);
  initialize(*node.operands[0], node.shape, target, target + 1);
  closeScope();
  emit({.opcode = Opcode::Throw, .a = target}, node, node.shape);
}

// A Defer or an OnThrow. Its code is jumped over here, and reached from the cleanup stack.
void Lowerer::deferred(const ir::Node& node, Register target) {
  const bool isOnThrow = node.op == ir::Op::OnThrow;
  const Level innermost = static_cast<Level>(hasCleanups_.size() - 1);
  emit({.opcode = Opcode::Defer, .flag = isOnThrow, .c = cleanupAt(innermost)});
  const Label over = emit({.opcode = Opcode::Jump});
  fullExpression(*node.operands[0], target);
  emit({.opcode = Opcode::Resume});
  patchJump(over);
}

}  // namespace playground
