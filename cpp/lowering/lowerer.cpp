// A function's entry and exit, and the bookkeeping of sites and scopes.
#include "lowering/lowerer.h"

#include <algorithm>

namespace playground {

void lower(Routine& routine, Bytecode& bytecode) { Lowerer(routine, bytecode).lowerFunction(); }

Lowerer::Lowerer(Routine& routine, Bytecode& bytecode)
    : routine_(routine),
      bytecode_(bytecode),
      locals_(routine),
      result_(routine.argumentCount),
      scratch_(locals_.firstFree()) {
  routine_.registerCount = scratch_;
}

void Lowerer::lowerFunction() {
  const ir::Function& function = *routine_.function;
  const Site entry = bytecode_.sites()[routine_.entry];
  context_ = {.userNode = entry.node, .userSpan = entry.span, .destination = result_};
  openScope();
  for (const ir::Local* local : function.parameters) parameter(*local);
  if (routine_.author != Author::Library) emitAt({.opcode = Opcode::Entered}, {.function = &function});
  statement(*function.body);
  locateAtClosingBrace(*function.body);
  closeScope();
  emitAt({.opcode = Opcode::Return, .a = result_}, {.function = &function});
  for (const JumpEnd& from : gotos_) connect(from, labels_.at(from.node->name));
}

void Lowerer::parameter(const ir::Local& local) {
  if (locals_.isInRegister(&local)) return;
  const Register address = locals_.registerOf(&local);
  const Site site{.scalar = local.shape->scalar, .shape = local.shape, .local = &local};
  if (local.kind == ir::LocalKind::Argument) {
    emitAt({.opcode = Opcode::Bind, .a = address}, site);
  } else {
    if (routine_.author == Author::User && local.shape->kind == ir::ShapeKind::Reference)
      emitAt({.opcode = Opcode::CheckBinding, .flag = true, .a = address}, site);
    const auto visibility = static_cast<std::int64_t>(visibilityOf(local, context_.userNode != nullptr));
    emitAt({.opcode = Opcode::Parameter, .scalar = site.scalar, .a = address, .c = cleanupAt(0), .number = visibility},
           site);
  }
}

// For an instruction that can neither fail nor be recorded, and so needs no Site.
Lowerer::Label Lowerer::emit(Instruction instruction) {
  routine_.registerCount = std::max(routine_.registerCount, instruction.a + 1);
  routine_.code.push_back(instruction);
  return here() - 1;
}

Lowerer::Label Lowerer::emit(Instruction instruction, const ir::Node& operation, const ir::Shape* shape) {
  return emitAt(instruction, {.operation = &operation,
                              .scalar = instruction.scalar,
                              .shape = shape != nullptr ? shape : operation.shape,
                              .local = operation.local,
                              .global = operation.global,
                              .function = operation.function,
                              .table = operation.table});
}

Lowerer::Label Lowerer::emitAt(Instruction instruction, Site site) {
  site.node = context_.userNode;
  site.span = context_.userSpan;
  instruction.site = bytecode_.add(site);
  instruction.isUser = site.node != nullptr;
  return emit(instruction);
}

void Lowerer::locateAt(const ir::Node& node) {
  if (!node.span.isUser()) return;
  context_.userNode = &node;
  context_.userSpan = node.span;
}

void Lowerer::locateAtClosingBrace(const ir::Node& block) {
  if (!block.span.isUser()) return;
  context_.userNode = &block;
  context_.userSpan = {block.span.file, std::max(block.span.end, block.span.begin + 1) - 1, block.span.end};
}

Lowerer::Level Lowerer::openScope() {
  hasCleanups_.push_back(false);
  return static_cast<Level>(hasCleanups_.size() - 1);
}

void Lowerer::closeScope() {
  leaveScopesFrom(static_cast<Level>(hasCleanups_.size() - 1));
  hasCleanups_.pop_back();
}

Lowerer::Level Lowerer::cleanupAt(Level level) {
  hasCleanups_[level] = true;
  return level;
}

void Lowerer::leaveScopesFrom(Level level) {
  if (std::find(hasCleanups_.begin() + level, hasCleanups_.end(), true) != hasCleanups_.end()) {
    emitAt({.opcode = Opcode::Leave, .c = level}, {});
  }
}

}  // namespace playground
