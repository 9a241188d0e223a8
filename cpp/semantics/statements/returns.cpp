// `return`: deducing `auto`, moving from a local, and building one in the result.
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/statements/statements.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

const ast::Type* placeholderResult(const Function& function) {
  const ast::Type* written = writtenResult(function.definition.as<ast::Function>());
  return written != nullptr && hasPlaceholder(*written) ? written : nullptr;
}

void deduceResult(Context& cx, Function& function, const Value& value) {
  const ast::Type* written = placeholderResult(function);
  if (written == nullptr) return;
  const Type* type =
      value.type != nullptr && value.type->isVoid() ? cx.types.nothing() : deduceAuto(cx, *written, value);
  if (function.result != nullptr && function.result != type) {
    fail("type-mismatch", value.span,
         "This returns " + quote(type) + ", but an earlier `return` gave " + quote(function.result) + ".",
         "Write the return type out.");
  }
  function.result = type;
}

bool mayLiveInResult(const Function& function, const Variable& variable) {
  if (variable.local->kind != ir::LocalKind::Variable || variable.isCaught) return false;
  // Clang decides this before it knows what `auto` is in a template.
  if (placeholderResult(function) != nullptr && isInTemplate(function.definition.scope)) return false;
  return variable.type->isClass() && variable.type->plain == function.result->plain;
}

void noteReturn(Context& cx, Variable* candidate) {
  for (Scope* scope = cx.scope; scope->kind == ScopeKind::Block; scope = scope->parent) {
    scope->returned = scope->returned.value_or(candidate) == candidate ? candidate : nullptr;
  }
}

}  // namespace

Variable* localNamedBy(const Context& cx, const Value& value) {
  Variable* variable = value.entity != nullptr ? value.entity->as<Variable>() : nullptr;
  const bool isOwn = variable != nullptr && variable->local != nullptr && variable->function == cx.function;
  return isOwn && !variable->type->isLvalueReference() && !variable->isBinding ? variable : nullptr;
}

ir::Node* initializeWithImplicitMove(Context& cx, const Type* type, const Value& value, bool isMovable) {
  if (isMovable && value.isClass() && !type->isLvalueReference()) {
    const Value source = moved(value);
    if (succeeds(cx, [&] { copyInitialize(cx, type, source); })) return copyInitialize(cx, type, source);
  }
  return copyInitialize(cx, type, value);
}

ir::Node* checkReturn(Context& cx, const ast::Return& statement, Span span) {
  Function& function = *cx.function;
  const Value value =
      statement.value != nullptr ? checkExpression(cx, *statement.value) : prvalue(cx.types.nothing(), nullptr, span);
  deduceResult(cx, function, value);
  const bool isNothing = value.type != nullptr && value.type->isVoid();
  if (isNothing != function.result->isVoid()) {
    fail("type-mismatch", span,
         quote(function) + (isNothing ? " must return " + quote(function.result) + "."
                                      : " returns nothing, so `return` takes no value here."));
  }
  ir::Node* node = statementNode(cx, ir::Op::Return, span);
  if (isNothing) {
    if (value.node != nullptr) node->operands = {value.node};
    return node;
  }
  requireObjectType(cx, function.result, span);
  Variable* local = localNamedBy(cx, value);
  node->operands = {initializeWithImplicitMove(cx, function.result, value, local != nullptr)};
  Variable* candidate = local != nullptr && mayLiveInResult(function, *local) ? local : nullptr;
  if (candidate != nullptr) node->local = candidate->local;
  noteReturn(cx, candidate);
  return node;
}

}  // namespace playground::semantics
