// statements.h: checking statements.
#pragma once

#include "semantics/values/value.h"

namespace playground::semantics {

// ---- statements.cpp

// Opens a scope, and gathers the statements of the Block that ends its variables.
class BlockBuilder {
 public:
  explicit BlockBuilder(Context& cx) : cx_(cx), scope_(cx.scope, newScope(cx, ScopeKind::Block, cx.scope)) {}
  ir::Node* finish(Span span);

  Nodes code;

 private:
  Context& cx_;
  ScopedValue<Scope*> scope_;
};

void checkStatement(Context& cx, const ast::Statement& statement, Nodes& code);
// In a scope of its own, braces or not. See Scope::extendsParent.
ir::Node* checkBlock(Context& cx, const ast::Statement& statement, bool extendsParent = false);
// Adds the declaration of its variable, if it has one, to `code`.
Value checkCondition(Context& cx, const ast::Condition& condition, Nodes& code);
// A condition with the span that makes testing it a step.
ir::Node* testNode(Context& cx, ir::Node* value, Span span);

// ---- loops.cpp

ir::Node* checkLoop(Context& cx, const ast::Loop& loop, Span span);
ir::Node* checkDoWhile(Context& cx, const ast::DoWhile& loop, Span span);
ir::Node* checkRangeFor(Context& cx, const ast::RangeFor& loop, Span span);

// ---- jumps.cpp

// `op` is Break or Continue.
ir::Node* checkJump(Context& cx, ir::Op op, Span span);
// `op` is Label or Goto.
ir::Node* labelNode(Context& cx, ir::Op op, Name label, Span span);
// Once a function's body is whole: each label is there once, and no jump enters what it may not.
void checkJumpTargets(Context& cx, const Function& function);

// ---- switches.cpp

ir::Node* checkCase(Context& cx, const ast::CaseLabel& label, Span span);
ir::Node* checkSwitch(Context& cx, const ast::Switch& statement, Span span);

// ---- returns.cpp

ir::Node* checkReturn(Context& cx, const ast::Return& statement, Span span);
// As for `return` and `throw`: a local that is about to end is moved from if it can be.
ir::Node* initializeWithImplicitMove(Context& cx, const Type* type, const Value& value, bool isMovable);
// The running function's own variable that `value` plainly names, if any.
Variable* localNamedBy(const Context& cx, const Value& value);

// ---- exceptions.cpp

ir::Node* checkTry(Context& cx, const ast::Try& statement, Span span);

}  // namespace playground::semantics
