// Statements.
#include <algorithm>
#include <cassert>
#include <span>
#include <utility>

#include "lowering/lowerer.h"

namespace playground {

void Lowerer::statement(const ir::Node& node) {
  const Context outer = context_;
  locateAt(node);
  statementInContext(node);
  context_ = outer;
}

void Lowerer::statementInContext(const ir::Node& node) {
  switch (node.op) {
    case ir::Op::Block:
      return block(node);
    case ir::Op::If:
      return ifStatement(node);
    case ir::Op::Loop:
      return loop(node);
    case ir::Op::Switch:
      return switchStatement(node);
    case ir::Op::Case:
      return cases_.push_back({&node, here(), context_});
    case ir::Op::Label:
      labels_.emplace(node.name, JumpEnd{&node, here(), context_});
      return;
    case ir::Op::Yield:
      return move(context_.yielded, fullExpression(*node.operands[0], context_.yielded));
    case ir::Op::Try:
      return tryStatement(node);
    case ir::Op::Evaluate:
      if (node.operands[0]->op == ir::Op::OnThrow) return deferred(*node.operands[0], scratch_);
      beginStatement(node);
      fullExpression(*node.operands[0], scratch_);
      return endStatement(node, 0);
    case ir::Op::Declare:
      return declare(node);
    case ir::Op::DeclareStatic:
      return declareStatic(node);
    case ir::Op::Defer:
    case ir::Op::OnThrow:
      return deferred(node, scratch_);
    case ir::Op::Return:
      return returnStatement(node);
    case ir::Op::MissingReturn:
      if (!node.span.isUser()) locateAtClosingBrace(*routine_.function->body);
      emit({.opcode = Opcode::MissingReturn}, node);
      return;
    case ir::Op::Break:
    case ir::Op::Continue:
    case ir::Op::Goto:
      return jump(node);
    default:
      assert(!isStatement(node.op));
      fullExpression(node, scratch_);
  }
}

void Lowerer::beginStatement(const ir::Node& node) {
  const bool isPart = context_.yielded != 0 && node.op != ir::Op::Return;
  if (node.span.isUser()) emit({.opcode = Opcode::BeginStatement, .flag = isPart}, node);
}

void Lowerer::endStatement(const ir::Node& node, Register value) {
  if (node.span.isUser()) emit({.opcode = Opcode::EndStatement, .scalar = node.scalar, .a = value}, node);
}

Register Lowerer::condition(const ir::Node& node) {
  const Context outer = context_;
  locateAt(node);
  beginStatement(node);
  const Register value = fullExpression(node, scratch_);
  endStatement(node, value);
  context_ = outer;
  return value;
}

void Lowerer::block(const ir::Node& node) {
  const Context outer = context_;
  openRegion(nullptr);
  const Level level = context_.region->level;
  for (const ir::Node* inner : node.operands) {
    if (inner->op == ir::Op::Declare) openRegion(inner);
    if (inner->op == ir::Op::Defer || inner->op == ir::Op::OnThrow) locateAtClosingBrace(node);
    statement(*inner);
    context_.userNode = outer.userNode;
    context_.userSpan = outer.userSpan;
  }
  locateAtClosingBrace(node);
  leaveScopesFrom(level);
  hasCleanups_.resize(level);
  context_ = outer;
}

void Lowerer::openRegion(const ir::Node* declaration) {
  context_.region = &regions_.emplace_back(Region{context_.region, openScope(), declaration});
}

// Gives it its memory, and no value.
void Lowerer::placeVariable(const ir::Node& declaration, Level level) {
  const ir::Local& local = *declaration.local;
  const Register variable = locals_.registerOf(&local);
  if (local.kind == ir::LocalKind::Result) {
    move(variable, result_);
    emit({.opcode = Opcode::Bind, .a = variable}, declaration, local.shape);
  } else {
    allocateLocal(declaration, level);
  }
  if (declaration.global != nullptr)
    emit({.opcode = Opcode::AliasGlobal, .a = variable, .number = bytecode_.slotOf(declaration.global)});
}

void Lowerer::declare(const ir::Node& node) {
  const ir::Local& local = *node.local;
  const Register variable = locals_.registerOf(&local);
  const ir::Node* initializer = hasInitializer(node) ? node.operands[0] : nullptr;
  beginStatement(node);
  context_.temporaryLevel = openScope();
  if (locals_.isInRegister(&local)) {
    if (initializer != nullptr) move(variable, expression(*initialValue(*initializer), scratch_));
  } else {
    Register next = scratch_;
    for (const ir::Node* length : std::span(node.operands).last(node.number)) {
      move(next, fullExpression(*length, next));
      ++next;
    }
    placeVariable(node, context_.region->level);
    if (initializer != nullptr) initialize(*initializer, local.shape, variable, scratch_);
    pushDestroy(node, *local.shape, variable, context_.region->level);
  }
  closeScope();
  endStatement(node, 0);
}

void Lowerer::declareStatic(const ir::Node& node) {
  const std::uint32_t slot = bytecode_.slotOf(node.global);
  const ir::Shape* shape = node.global->shape;
  const Label toEnd = emit({.opcode = Opcode::JumpIfInitialized, .number = slot});
  beginStatement(node);
  emit({.opcode = Opcode::StaticAddress, .a = scratch_, .number = slot}, node);
  context_.temporaryLevel = openScope();
  if (!node.operands.empty()) initialize(*node.operands[0], shape, scratch_, scratch_ + 1);
  emit({.opcode = Opcode::Initialized, .a = scratch_, .number = slot}, node, &innermostElement(*shape));
  closeScope();
  endStatement(node, 0);
  patchJump(toEnd);
}

void Lowerer::ifStatement(const ir::Node& node) {
  std::vector<Label> toEnd;
  std::size_t next = 0;
  for (; next + 1 < node.operands.size(); next += 2) {
    const Label toNext = emit({.opcode = Opcode::JumpUnless, .a = condition(*node.operands[next])});
    statement(*node.operands[next + 1]);
    if (next + 2 < node.operands.size()) toEnd.push_back(emit({.opcode = Opcode::Jump}));
    patchJump(toNext);
  }
  if (next < node.operands.size()) statement(*node.operands[next]);
  for (const Label jump : toEnd) patchJump(jump);
}

void Lowerer::loop(const ir::Node& node) {
  const bool isUsers = context_.userNode != nullptr;
  const Register stepsBefore = scratch_++;
  breaks_.push_back({static_cast<Level>(hasCleanups_.size())});
  continues_.push_back(breaks_.back());
  const Label top = here();
  if (isUsers) emit({.opcode = Opcode::BeginTurn, .a = stepsBefore});
  statement(*node.operands[0]);
  patchExits(continues_);
  if (node.operands.size() > 1) statement(*node.operands[1]);
  if (isUsers) emit({.opcode = Opcode::EndTurn, .a = stepsBefore}, node);
  emit({.opcode = Opcode::JumpBack, .c = top}, node);
  patchExits(breaks_);
  --scratch_;
}

void Lowerer::returnStatement(const ir::Node& node) {
  const ir::Shape* result = routine_.function->result;
  beginStatement(node);
  context_.temporaryLevel = openScope();
  if (node.local != nullptr && node.local->kind == ir::LocalKind::Result) {
    if (node.local->shape->destructor != nullptr) emit({.opcode = Opcode::CancelDestroy, .a = result_});
  } else if (!node.operands.empty()) {
    const ir::Node& operand = *node.operands[0];
    if (result != nullptr && result->scalar != ir::Scalar::None) {
      const bool isStored = operand.op == ir::Op::Store && operand.operands[1]->op == ir::Op::Destination;
      move(result_, expression(isStored ? *operand.operands[0] : operand, scratch_));
      checkBinding(result, result_);
    } else {
      initialize(operand, nullptr, result_, scratch_);
    }
  }
  closeScope();
  leaveScopesFrom(0);
  emit({.opcode = Opcode::Return, .a = result_}, node);
}

void Lowerer::tryStatement(const ir::Node& node) {
  const Label start = emit({.opcode = Opcode::Try, .c = cleanupAt(openScope())}, node);
  statement(*node.operands[0]);
  closeScope();
  std::vector<Label> toEnd{emit({.opcode = Opcode::Jump})};

  const Label table = here();
  routine_.code[start].number = table;
  for (std::size_t i = 1; i < node.operands.size(); ++i) emit({.opcode = Opcode::Jump});

  const Register outerCaught = std::exchange(caught_, scratch_++);
  for (Label i = 1; i < node.operands.size(); ++i) {
    const ir::Node& handler = *node.operands[i];
    patchJump(table + i - 1);
    locateAt(handler);
    emit({.opcode = Opcode::Catch, .a = caught_, .c = cleanupAt(openScope())}, handler);
    statement(*handler.operands[0]);
    locateAtClosingBrace(*handler.operands[0]);
    closeScope();
    toEnd.push_back(emit({.opcode = Opcode::Jump}));
  }
  caught_ = outerCaught;
  --scratch_;
  for (const Label jump : toEnd) patchJump(jump);
}

}  // namespace playground
