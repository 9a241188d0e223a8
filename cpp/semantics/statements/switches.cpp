// `switch` and its labels.
#include <set>

#include "semantics/expressions/expressions.h"
#include "semantics/statements/statements.h"

namespace playground::semantics {
namespace {

ir::Node* checkLabel(Context& cx, const ast::CaseLabel& label, const Type* type, Span span) {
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

ir::Node* checkCases(Context& cx, const ast::Statement& body, const Type* type) {
  const auto* written = std::get_if<ast::Block>(&body.form);
  if (written == nullptr) refuse(body.span, "a `switch` without braces");
  BlockBuilder block(cx);
  cx.scope->takesBreak = cx.scope->extendsParent = true;
  std::set<std::optional<std::int64_t>> seen;
  std::size_t sinceLabel = 0;
  for (const ast::Statement* statement : written->statements) {
    const auto* label = std::get_if<ast::CaseLabel>(&statement->form);
    if (label == nullptr) {
      checkStatement(cx, *statement, block.code);
      continue;
    }
    for (const ir::Node* skipped : std::span(block.code).subspan(std::exchange(sinceLabel, block.code.size()))) {
      if (skipped->op != ir::Op::Declare || skipped->operands.empty()) continue;
      failWithNote("invalid", statement->span,
                   "Jumping to this label would skip the making of " + quote(skipped->local->name) + ".", skipped->span,
                   "It is declared here.", "Put braces around the case that declares it.");
    }
    ir::Node* node = block.code.emplace_back(checkLabel(cx, *label, type, statement->span));
    if (!seen.insert(node->isDefault ? std::nullopt : std::optional(node->number)).second)
      fail("invalid", statement->span, "This `switch` already has this label.");
  }
  return block.finish(body.span);
}

}  // namespace

ir::Node* checkSwitch(Context& cx, const ast::Switch& statement, Span span) {
  BlockBuilder outer(cx);
  if (statement.setup != nullptr) checkStatement(cx, *statement.setup, outer.code);
  const Value value = decay(cx, asScalar(cx, checkCondition(cx, statement.condition, outer.code)));
  if (!value.type->isInteger() && !value.type->isEnum())
    fail("type-mismatch", value.span, "`switch` needs an integer or an enum, not " + quote(value.type) + ".");
  ir::Node* test = testNode(cx, convertNumber(cx, value, cx.types.promoted(value.type)), value.span);
  outer.code.push_back(statementNode(cx, ir::Op::Switch, span, {test, checkCases(cx, *statement.body, value.type)}));
  return outer.finish(span);
}

}  // namespace playground::semantics
