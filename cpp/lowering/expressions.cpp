// Values, addresses, memory and calls.
#include <cassert>
#include <utility>

#include "lowering/lowerer.h"

namespace playground {
namespace {

bool startsWithFirstOperand(const ir::Node& node) {
  return !node.operands.empty() && node.op != ir::Op::New && node.op != ir::Op::Throw && node.op != ir::Op::OnThrow &&
         node.op != ir::Op::Compound;
}

// The place that an assignment, or a chain of them, yields.
const ir::Node& placeOf(const ir::Node& address) {
  const ir::Node* place = &address;
  while (place->op == ir::Op::Store || (place->op == ir::Op::Update && !place->yieldsOld) ||
         (place->op == ir::Op::Sequence && !place->operands.empty())) {
    place = place->operands.back();
  }
  return *place;
}

// Whether it reads one byte of whatever a pointer leads to, rather than of a field that the program names.
bool readsRawByte(const ir::Node& load) {
  const ir::Node* address = load.operands[0];
  if (address->op == ir::Op::Index) address = address->operands[0];
  return (load.scalar == ir::Scalar::I8 || load.scalar == ir::Scalar::U8) && address->op != ir::Op::Offset;
}

}  // namespace

// Walks down the first operands in a loop, since they can be thousands deep, and finishes each node on the way back.
Register Lowerer::expression(const ir::Node& root, Register target) {
  const std::size_t outside = pending_.size();
  for (const ir::Node* node = &root;; node = node->operands[0]) {
    pending_.push_back({node, target, context_});
    locateAt(*node);
    target = beforeFirstOperand(*node, target);
    if (!startsWithFirstOperand(*node)) break;
  }
  Register value = target;
  while (pending_.size() > outside) {
    value = afterFirstOperand(*pending_.back().node, pending_.back().target, value);
    context_ = pending_.back().outer;
    pending_.pop_back();
  }
  return value;
}

void Lowerer::expressionInto(const ir::Node& node, Register target) { move(target, expression(node, target)); }

Register Lowerer::fullExpression(const ir::Node& node, Register target) {
  const Level outer = std::exchange(context_.temporaryLevel, openScope());
  const Register value = expression(node, target);
  closeScope();
  context_.temporaryLevel = outer;
  return value;
}

Register Lowerer::beforeFirstOperand(const ir::Node& node, Register target) {
  if (node.op == ir::Op::Sequence) {
    const Level level = openScope();
    if (node.isArray) {
      emit({.opcode = Opcode::PushDestroy, .flag = true, .a = context_.destination, .c = cleanupAt(level)}, node,
           &innermostElement(*node.shape));
    }
  }
  if (node.op == ir::Op::Temporary) {
    allocateLocal(node, node.isExtended ? context_.region->level : context_.temporaryLevel);
    context_.destination = locals_.registerOf(node.local);
  }
  return target;
}

Register Lowerer::afterFirstOperand(const ir::Node& node, Register target, Register first) {
  switch (node.op) {
    case ir::Op::Let:
      move(locals_.registerOf(node.local), first);
      return expression(*node.operands[1], target);
    case ir::Op::Sequence:
      for (std::size_t i = 1; i < node.operands.size(); ++i) {
        const auto level = static_cast<Level>(hasCleanups_.size() - 1);
        if (node.isArray)
          emit({.opcode = Opcode::GrowDestroy, .a = context_.destination, .c = level, .number = node.shape->size});
        first = expression(*node.operands[i], target);
      }
      closeScope();
      return first;
    case ir::Op::Compound:
      return compound(node, target);
    case ir::Op::Conditional:
      return conditional(node, target, first);
    case ir::Op::Update:
      return update(node, target, first);
    case ir::Op::Binary:
    case ir::Op::Index:
    case ir::Op::Difference:
    case ir::Op::Store:
    case ir::Op::Copy:
      return binary(node, target, first);
    case ir::Op::Call:
    case ir::Op::CallVirtual:
    case ir::Op::CallIndirect:
      return call(node, target, first);
    default:
      if (isObjectOperation(node.op) || node.op == ir::Op::Throw) return object(node, target, first);
      return node.operands.empty() ? leaf(node, target) : unary(node, target, first);
  }
}

Register Lowerer::leaf(const ir::Node& node, Register target) {
  const auto staticAddress = [&](const void* entity) {
    emit({.opcode = Opcode::StaticAddress, .a = target, .number = bytecode_.slotOf(entity)}, node);
    return target;
  };
  switch (node.op) {
    case ir::Op::LocalAddress:
    case ir::Op::Bound:
      return locals_.registerOf(node.local);
    case ir::Op::GlobalAddress:
      return staticAddress(node.global);
    case ir::Op::FunctionAddress:
      return staticAddress(node.function);
    case ir::Op::TableAddress:
      return staticAddress(node.table);
    case ir::Op::This:
      return 0;
    case ir::Op::Destination:
      return context_.destination;
    case ir::Op::IsWhole:
    case ir::Op::SetTables:
      emit({.opcode = node.op == ir::Op::IsWhole ? Opcode::IsWhole : Opcode::SetTables,
            .scalar = ir::Scalar::Pointer,
            .a = target},
           node);
      return target;
    case ir::Op::Caught:
      return caught_;
    default:
      assert(node.op == ir::Op::Constant);
      emit({.opcode = Opcode::Constant, .a = target, .number = node.number});
      return target;
  }
}

Register Lowerer::unary(const ir::Node& node, Register target, Register first) {
  Instruction instruction{
      .scalar = node.scalar, .from = node.operands[0]->scalar, .a = target, .b = first, .number = node.number};
  switch (node.op) {
    case ir::Op::Load:
      load(node, *node.operands[0], node.scalar, target, first);
      if (context_.userNode != nullptr && readsRawByte(node)) byteLoads_[&node] = here() - 1;
      return target;
    case ir::Op::Offset:
    case ir::Op::BaseCast:
      if (node.op == ir::Op::BaseCast && node.shape != nullptr) {
        instruction.opcode = Opcode::VirtualBase;
        break;
      }
      if (node.number == 0) return first;
      instruction.opcode = node.op == ir::Op::Offset ? Opcode::Offset : Opcode::BaseCast;
      emit(instruction);
      return target;
    case ir::Op::Adopt:
    case ir::Op::Zero:
      emit({.opcode = node.op == ir::Op::Adopt ? Opcode::Adopt : Opcode::Zero, .a = first, .number = node.number},
           node);
      return first;
    case ir::Op::Downcast:
      emit({.opcode = Opcode::Downcast, .a = first}, node);
      return first;
    case ir::Op::Negate:
      instruction.opcode = Opcode::Negate;
      break;
    case ir::Op::DynamicCast:
      instruction.opcode = Opcode::DynamicCast;
      break;
    case ir::Op::Extent:
      instruction.opcode = Opcode::Extent;
      break;
    case ir::Op::TypeInfo:
      instruction.opcode = Opcode::TypeInfo;
      break;
    default:
      assert(node.op == ir::Op::Convert);
      if (node.scalar == ir::Scalar::None) return first;
      convert(node, instruction.from, node.scalar, target, first);
      return target;
  }
  emit(instruction, node);
  return target;
}

// Only a floating-point number can fail to fit, so only its conversion needs a site.
void Lowerer::convert(const ir::Node& operation, ir::Scalar from, ir::Scalar to, Register result, Register value) {
  const Instruction instruction{.opcode = Opcode::Convert, .scalar = to, .from = from, .a = result, .b = value};
  if (isFloating(from)) {
    emit(instruction, operation);
  } else {
    emit(instruction);
  }
}

Register Lowerer::binary(const ir::Node& node, Register target, Register first) {
  const Register second = expression(*node.operands[1], target + 1);
  Instruction instruction{
      .scalar = node.operands[0]->scalar, .operation = node.operation, .a = target, .b = first, .c = second};
  switch (node.op) {
    case ir::Op::Store:
    case ir::Op::Copy:
      if (node.op == ir::Op::Store) {
        allowUnsetByte(*node.operands[0]);
        store(node, *node.operands[1], instruction.scalar, second, first);
      } else {
        emit({.opcode = Opcode::Copy, .a = second, .b = first, .number = node.number}, node);
      }
      if (second < target) return second;
      move(target, second);
      return target;
    case ir::Op::Index:
      if (node.number > 0) emit({.opcode = Opcode::CheckIndex, .b = first, .c = second, .number = node.number}, node);
      if (node.number < 0 || node.shape->isVariable) {
        emit({.opcode = Opcode::IndexVariable,
              .flag = node.number < 0,
              .a = target,
              .b = first,
              .c = second,
              .number = 1},
             node);
        return target;
      }
      if (node.isSubscript && node.span.isUser())
        emit({.opcode = Opcode::CheckSubscript, .b = first, .c = second}, node);
      instruction.opcode = Opcode::Index;
      instruction.number = node.shape->size;
      emit(instruction);
      return target;
    default:
      assert(node.op == ir::Op::Binary || node.op == ir::Op::Difference);
      instruction.opcode = node.op == ir::Op::Binary ? Opcode::Binary : Opcode::Difference;
      emit(instruction, node);
      return target;
  }
}

Register Lowerer::conditional(const ir::Node& node, Register target, Register condition) {
  const Label toElse = emit({.opcode = Opcode::JumpUnless, .a = condition});
  expressionInto(*node.operands[1], target);
  const Label toEnd = emit({.opcode = Opcode::Jump});
  patchJump(toElse);
  expressionInto(*node.operands[2], target);
  patchJump(toEnd);
  return target;
}

Register Lowerer::update(const ir::Node& node, Register target, Register operand) {
  const ir::Node& place = *node.operands[1];
  const Register address = expression(place, target + 1);
  const Register old = target + 2;
  const Register updated = target + 3;
  const ir::Scalar stored = node.shape->scalar;
  const ir::Scalar working = node.operands[0]->scalar;
  load(node, place, stored, old, address);
  if (stored == ir::Scalar::Pointer) {
    const ir::Shape* element = node.shape->target;
    const std::int64_t sign = node.operation == ir::Operator::Subtract ? -1 : 1;
    if (element->isVariable) {
      emit({.opcode = Opcode::IndexVariable, .a = updated, .b = old, .c = operand, .number = sign}, node, element);
    } else {
      emit({.opcode = Opcode::Index, .a = updated, .b = old, .c = operand, .number = sign * element->size});
    }
  } else {
    const bool converts = stored != working;
    if (converts) convert(node, stored, working, updated, old);
    emit({.opcode = Opcode::Binary,
          .scalar = working,
          .operation = node.operation,
          .a = updated,
          .b = converts ? updated : old,
          .c = operand},
         node);
    if (converts) convert(node, working, stored, updated, updated);
  }
  store(node, place, stored, address, updated);
  if (!node.yieldsOld && address < target) return address;
  move(target, node.yieldsOld ? old : address);
  return target;
}

// The registers below `target` hold the operands that are waiting for it, so its statements keep above them.
Register Lowerer::compound(const ir::Node& node, Register target) {
  const Register outer = std::exchange(scratch_, target + 1);
  context_.yielded = target;
  statement(*node.operands[0]);
  scratch_ = outer;
  return target;
}

Register Lowerer::call(const ir::Node& node, Register target, Register first) {
  if (!node.operands.empty()) move(target, first);
  for (Register i = 1; i < node.operands.size(); ++i) expressionInto(*node.operands[i], target + i);
  Instruction instruction{.opcode = Opcode::CallVirtual,
                          .scalar = node.scalar,
                          .a = target,
                          .b = context_.destination,
                          .c = target,
                          .number = node.number};
  if (node.op == ir::Op::Call) {
    instruction.opcode = Opcode::Call;
    instruction.flag = node.isForBase;
    instruction.number = bytecode_.indexOf(*node.function);
  } else if (node.op == ir::Op::CallIndirect) {
    instruction.opcode = Opcode::CallIndirect;
    ++instruction.a;
  }
  emit(instruction, node);
  // A smart pointer's `*` binds the reference that it returns.
  if (node.op == ir::Op::Call && node.function->origin == ir::Origin::Library &&
      node.function->identifier == "operator*") {
    checkBinding(node.function->result, target);
  }
  return target;
}

void Lowerer::checkBinding(const ir::Shape* type, Register referent) {
  if (context_.userNode != nullptr && type != nullptr && type->kind == ir::ShapeKind::Reference)
    emitAt({.opcode = Opcode::CheckBinding, .a = referent}, {});
}

void Lowerer::allowUnsetByte(const ir::Node& stored) {
  const auto load = byteLoads_.find(&stored);
  if (load != byteLoads_.end() && routine_.code[load->second].opcode == Opcode::Load)
    routine_.code[load->second].opcode = Opcode::LoadToCopy;
}

void Lowerer::move(Register to, Register from) {
  if (to != from) emit({.opcode = Opcode::Move, .a = to, .b = from});
}

void Lowerer::load(const ir::Node& operation, const ir::Node& place, ir::Scalar scalar, Register to, Register address) {
  if (locals_.isInRegister(placeOf(place))) {
    move(to, address);
  } else {
    emit({.opcode = Opcode::Load, .scalar = scalar, .a = to, .b = address}, operation);
  }
}

void Lowerer::store(const ir::Node& operation, const ir::Node& place, ir::Scalar scalar, Register address,
                    Register value) {
  if (locals_.isInRegister(placeOf(place))) {
    move(address, value);
    return;
  }
  const bool isStep = context_.userNode != nullptr && operation.operands[0]->op != ir::Op::TableAddress;
  emit({.opcode = operation.isCount ? Opcode::Count : Opcode::Store,
        .scalar = scalar,
        .flag = isStep,
        .a = address,
        .b = value},
       operation);
}

}  // namespace playground
