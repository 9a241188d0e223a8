// `switch` and its labels.
#include "semantics/expressions/expressions.h"
#include "semantics/statements/statements.h"

namespace playground::semantics {

ir::Node* checkCase(Context& cx, const ast::CaseLabel& label, Span span) {
  const Scope* body = cx.scope;
  while (body->kind == ScopeKind::Block && body->switched == nullptr) body = body->parent;
  const Type* type = body->switched;
  if (type == nullptr) fail("invalid", span, "A `case` label belongs in a `switch`.");
  ir::Node* node = statementNode(cx, ir::Op::Case, span);
  node->isDefault = label.value == nullptr;
  if (node->isDefault) return node;
  const Value value = checkConstant(cx, *label.value, "A `case` value");
  if (value.type != type && !(value.type->actsAsInteger() && type->actsAsInteger())) {
    fail("type-mismatch", value.span, "This `switch` is over " + quote(type) + ", not " + quote(value.type) + ".");
  }
  node->number = convertNumber(cx, value, cx.types.promoted(type))->number;
  return node;
}

ir::Node* checkSwitch(Context& cx, const ast::Switch& statement, Span span) {
  BlockBuilder outer(cx);
  if (statement.setup != nullptr) checkStatement(cx, *statement.setup, outer.code);
  const Value value = decay(cx, asScalar(cx, checkCondition(cx, statement.condition, outer.code)));
  if (!value.type->isInteger() && !value.type->isEnum())
    fail("type-mismatch", value.span, "`switch` needs an integer or an enum, not " + quote(value.type) + ".");
  ir::Node* test = testNode(cx, convertNumber(cx, value, cx.types.promoted(value.type)), value.span);
  cx.function->hasJumps = cx.scope->takesBreak = true;
  cx.scope->switched = value.type;
  outer.code.push_back(statementNode(cx, ir::Op::Switch, span, {test, checkBlock(cx, *statement.body, true)}));
  return outer.finish(span);
}

}  // namespace playground::semantics
