// Every loop becomes an endless one, with a Break where its test fails.
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/statements/statements.h"

namespace playground::semantics {
namespace {

void markAsLoop(Scope& scope) { scope.takesBreak = scope.takesContinue = true; }

ir::Node* runOrLeave(Context& cx, const Value& condition, ir::Node* body) {
  return statementNode(
      cx, ir::Op::If, {},
      {testNode(cx, toCondition(cx, condition), condition.span), body, statementNode(cx, ir::Op::Break, {})});
}

struct Bounds {
  Value begin;
  Value end;
};

Bounds boundsOf(Context& cx, const Value& range, Span span) {
  requireComplete(cx, range.type, span);
  if (range.type->isVariableArray()) {
    const Value begin = decay(cx, range);
    const Type* byte = cx.types.of(ast::Builtin::Char);
    return {begin,
            prvalue(begin.type, indexNode(cx, range.node, lengthNode(cx, range.node, range.type, byte), byte), {})};
  }
  if (range.type->isArray()) {
    return {decay(cx, range),
            builtinBinary(cx, "+", range, constantValue(cx, cx.types.difference(), range.type->length, {}), {})};
  }
  const auto has = [&](Name name) {
    return range.isClass() && !lookUpIn(cx, *range.type->record->scope, name, span).isEmpty();
  };
  if (has("begin") && has("end")) return {callMember(cx, range, "begin", span), callMember(cx, range, "end", span)};
  if (!succeeds(cx, [&] { callAssociated(cx, "begin", range, span); })) {
    fail("type-mismatch", span,
         quote(range.type->plain) + " has no `begin()` and `end()`, so `for` cannot go through it.",
         range.type->isPointer() ? "A pointer does not know how many elements follow it. Count with an index." : "");
  }
  return {callAssociated(cx, "begin", range, span), callAssociated(cx, "end", range, span)};
}

Value declareRange(Context& cx, const ast::Expression& written, Nodes& code) {
  const Value value = checkExpression(cx, written);
  if (value.list != nullptr && !value.list->elements.empty()) {
    const Type* element = cx.types.decayed(typed(cx, value.list->elements[0]).type);
    return declareHidden(cx, initializerListOf(cx, element, value.span), value, code);
  }
  const Value range = typed(cx, value);
  requireComplete(cx, range.type, range.span);
  return declareHidden(
      cx, range.isLvalue() ? cx.types.lvalueReferenceTo(range.type) : cx.types.rvalueReferenceTo(range.type), range,
      code);
}

}  // namespace

ir::Node* checkLoop(Context& cx, const ast::Loop& loop, Span span) {
  BlockBuilder outer(cx);
  if (loop.setup != nullptr) checkStatement(cx, *loop.setup, outer.code);
  Nodes parts;
  {
    BlockBuilder iteration(cx);
    markAsLoop(*cx.scope);
    cx.scope->extendsParent = true;
    cx.scope->isInLoopHead = true;
    const bool isTested = loop.condition.expression != nullptr || loop.condition.variable != nullptr;
    const std::optional<Value> condition =
        isTested ? std::optional(checkCondition(cx, loop.condition, iteration.code)) : std::nullopt;
    if (loop.advance != nullptr)
      parts.push_back(
          statementNode(cx, ir::Op::Evaluate, loop.advance->span, {discard(cx, checkExpression(cx, *loop.advance))}));
    cx.scope->isInLoopHead = false;
    // The condition's variable lives on through the third part, which then follows the body within its scope.
    const bool advancesWithin = loop.advance != nullptr && loop.condition.variable != nullptr;
    if (advancesWithin) cx.scope->continueLabel = cx.arena.keep(std::to_string(++cx.inventedLabels));
    ir::Node* body = checkBlock(cx, *loop.body, true);
    if (advancesWithin) {
      body = statementNode(cx, ir::Op::Block, {},
                           {body, labelNode(cx, ir::Op::Label, cx.scope->continueLabel, {}), parts[0]});
      parts.clear();
    }
    iteration.code.push_back(condition ? runOrLeave(cx, *condition, body) : body);
    parts.insert(parts.begin(), iteration.finish(span));
  }
  outer.code.push_back(statementNode(cx, ir::Op::Loop, span, std::move(parts)));
  return outer.finish(span);
}

ir::Node* checkDoWhile(Context& cx, const ast::DoWhile& loop, Span span) {
  const ScopedValue scope(cx.scope, newScope(cx, ScopeKind::Block, cx.scope));
  markAsLoop(*cx.scope);
  ir::Node* body = checkBlock(cx, *loop.body);
  cx.scope->isInLoopHead = true;
  return statementNode(
      cx, ir::Op::Loop, span,
      {body, runOrLeave(cx, checkExpression(cx, *loop.condition), statementNode(cx, ir::Op::Block, {}))});
}

ir::Node* checkRangeFor(Context& cx, const ast::RangeFor& loop, Span span) {
  BlockBuilder outer(cx);
  if (loop.setup != nullptr) checkStatement(cx, *loop.setup, outer.code);
  const Span site = loop.range->span;
  const Bounds bounds = boundsOf(cx, declareRange(cx, *loop.range, outer.code), site);
  const Value next = declareHidden(cx, cx.types.decayed(bounds.begin.type), bounds.begin, outer.code);
  const Value end = declareHidden(cx, cx.types.decayed(bounds.end.type), bounds.end, outer.code);
  // With no place in the text, the test is no step of its own.
  Value hasMore = applyBinary(cx, "!=", next, end, site);
  hasMore = prvalue(cx.types.boolean(), sequenceNode(cx, {toCondition(cx, hasMore)}), {});
  ir::Node* advance = statementNode(cx, ir::Op::Evaluate, {}, {discard(cx, applyUnary(cx, "++", next, false, site))});
  {
    BlockBuilder iteration(cx);
    markAsLoop(*cx.scope);
    cx.scope->extendsParent = true;
    const Value element = applyUnary(cx, "*", next, false, loop.variable->span);
    declareLocal(cx, *loop.variable, iteration.code, &element);
    iteration.code.push_back(checkBlock(cx, *loop.body, true));
    outer.code.push_back(
        statementNode(cx, ir::Op::Loop, span, {runOrLeave(cx, hasMore, iteration.finish(span)), advance}));
  }
  return outer.finish(span);
}

}  // namespace playground::semantics
