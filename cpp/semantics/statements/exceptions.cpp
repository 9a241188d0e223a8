// `throw`, `try` and `catch`.
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/statements/statements.h"

namespace playground::semantics {
namespace {

// A variable from outside the innermost `try` may still be read by a handler.
bool endsBeforeHandlers(const Context& cx, const Variable* variable) {
  if (variable == nullptr) return false;
  for (const Scope* scope = cx.scope; scope != variable->home; scope = scope->parent) {
    if (scope == nullptr || scope->isTry) return false;
  }
  return true;
}

ir::Node* checkHandler(Context& cx, const ast::Handler& handler) {
  const ast::Parameter& written = handler.caught;
  ir::Node* node = statementNode(cx, ir::Op::Catch, written.span);
  BlockBuilder block(cx);
  if (written.type != nullptr) {
    const Type* declared = resolveType(cx, *written.type);
    const Type* type = declared->isArray() || declared->isFunction() ? cx.types.decayed(declared) : declared;
    requireComplete(cx, type->withoutReference(), written.span);
    requireObjectType(cx, type, written.span);
    node->shape = shapeOf(cx, type->withoutReference());
    Variable& variable = addLocal(cx, written.name, written.span, type,
                                  written.name.empty() ? ir::LocalKind::Hidden : ir::LocalKind::Variable);
    variable.isCaught = true;
    declareName(*cx.scope, variable);
    const Value thrown = lvalue(type->withoutReference()->plain, addressNode(cx, ir::Op::Caught), written.span);
    block.code.push_back(
        declareNode(cx, variable, copyInitialize(cx, type, thrown), written.name.empty() ? Span{} : written.span));
  }
  block.code.push_back(checkBlock(cx, *handler.body, true));
  node->operands = {block.finish(handler.body->span)};
  return node;
}

}  // namespace

Value checkThrow(Context& cx, const ast::Throw& expression, Span span) {
  cx.effects = {.runsCode = true, .mayThrow = true};
  ir::Node* node = statementNode(cx, ir::Op::Throw, span);
  if (expression.operand != nullptr) {
    const Value value = checkTyped(cx, *expression.operand);
    const Type* type = cx.types.decayed(value.type);
    requireObjectType(cx, type, value.span);
    useDestructor(cx, type, span);
    node->shape = shapeOf(cx, type);
    node->operands = {initializeWithImplicitMove(cx, type, value, endsBeforeHandlers(cx, localNamedBy(cx, value)))};
  }
  return prvalue(cx.types.nothing(), node, span);
}

ir::Node* checkTry(Context& cx, const ast::Try& statement, Span span) {
  Nodes parts;
  {
    const ScopedValue scope(cx.scope, newScope(cx, ScopeKind::Block, cx.scope));
    cx.scope->isTry = true;
    parts.push_back(checkBlock(cx, *statement.body));
  }
  for (const ast::Handler& handler : statement.handlers) parts.push_back(checkHandler(cx, handler));
  return statementNode(cx, ir::Op::Try, span, std::move(parts));
}

}  // namespace playground::semantics
