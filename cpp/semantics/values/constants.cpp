// Arithmetic on constants is done as the tree is built. What would fault or overflow is left for the run to report.
#include "program/arithmetic.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

using ir::Op;
using ir::Operator;
using ir::Scalar;

bool isConstantNode(const ir::Node* node) { return node->op == Op::Constant; }

// Null if the result is undefined.
ir::Node* foldedNode(Context& cx, ir::Outcome outcome, Scalar scalar, Span span) {
  return outcome.undefined == ir::Undefined::No ? constantNode(cx, scalar, ir::asSigned(outcome.value), span) : nullptr;
}

Value checkInteger(Context& cx, const ast::Expression& expression, const char* what) {
  const ScopedValue effects(cx.effects, {});
  const Value value = decay(cx, asScalar(cx, checkTyped(cx, expression)));
  if (value.type->isPointer()) refuse(expression.span, "a pointer as a compile-time constant");
  if (!value.type->isInteger() && !value.type->isEnum()) {
    fail("type-mismatch", expression.span, std::string(what) + " must be an integer, not " + quote(value.type) + ".");
  }
  return value;
}

}  // namespace

ir::Node* convertNode(Context& cx, ir::Node* value, Scalar scalar, Span span) {
  if (value->scalar == scalar) return value;
  assert(value->scalar != Scalar::None && scalar != Scalar::None);
  if (isConstantNode(value)) {
    if (ir::Node* folded = foldedNode(cx, ir::convert(value->number, value->scalar, scalar), scalar, span))
      return folded;
  }
  return makeNode(cx, Op::Convert, scalar, span, {value});
}

ir::Node* negateNode(Context& cx, ir::Node* value, Span span) {
  const Scalar scalar = value->scalar;
  if (isConstantNode(value)) {
    if (ir::Node* folded = foldedNode(cx, ir::negate(scalar, value->number), scalar, span)) return folded;
  }
  return makeNode(cx, Op::Negate, scalar, span, {value});
}

ir::Node* binaryNode(Context& cx, Operator operation, ir::Node* left, ir::Node* right, Span span) {
  assert(left->scalar == right->scalar || operation == Operator::ShiftLeft || operation == Operator::ShiftRight);
  const Scalar scalar = isComparison(operation) ? Scalar::Bool : left->scalar;
  if (isConstantNode(left) && isConstantNode(right)) {
    const ir::Outcome outcome = ir::calculate(operation, left->scalar, left->number, right->number);
    if (ir::Node* folded = foldedNode(cx, outcome, scalar, span)) return folded;
  }
  ir::Node* node = makeNode(cx, Op::Binary, scalar, span, {left, right});
  node->operation = operation;
  return node;
}

ir::Node* conditionalNode(Context& cx, ir::Node* condition, ir::Node* whenTrue, ir::Node* whenFalse, Span span) {
  if (isConstantNode(condition)) {
    const ir::Node* chosen = condition->number != 0 ? whenTrue : whenFalse;
    if (isConstantNode(chosen)) return constantNode(cx, chosen->scalar, chosen->number, span);
  }
  const Scalar scalar = whenTrue->op == Op::Throw ? whenFalse->scalar : whenTrue->scalar;
  return makeNode(cx, Op::Conditional, scalar, span, {condition, whenTrue, whenFalse});
}

bool mayBeConstantInClang(const ir::Node& root) {
  std::vector<const ir::Node*> pending{&root};
  while (!pending.empty()) {
    const ir::Node* node = pending.back();
    pending.pop_back();
    if (node->op == Op::Call || node->op == Op::Offset || node->op == Op::Index || node->op == Op::Compound)
      return true;
    pending.insert(pending.end(), node->operands.begin(), node->operands.end());
  }
  return false;
}

std::int64_t requireConstant(Context& cx, ir::Node* node, Span span, const char* what) {
  node = foldCalls(cx, node, span);
  if (node->op == Op::Constant) return node->number;
  if (mayBeConstantInClang(*node))
    refuse(span, "a compile-time constant that needs more than constexpr functions over numbers");
  fail("not-constant", span, std::string(what) + " must be a constant that is known before the run.");
}

void rejectInConstant(const Context& cx, const Entity& culprit, Span span) {
  if (cx.constantWanted == nullptr || !cx.isEvaluated || !span.isUser()) return;
  fail("not-constant", span,
       std::string(cx.constantWanted) + " needs a value that is known before the run, and " + quote(culprit) +
           (culprit.kind == EntityKind::Function ? " is not `constexpr`." : " is not const."));
}

Value checkConstant(Context& cx, const ast::Expression& expression, const char* what) {
  const Value value = checkInteger(cx, expression, what);
  return constantValue(cx, value.type, requireConstant(cx, value.node, expression.span, what), value.span);
}

ir::Node* checkArrayLength(Context& cx, const ast::Expression& expression, bool mayVary) {
  constexpr const char* kWhat = "An array's length";
  const Span span = expression.span;
  ir::Node* length = convertNode(cx, foldCalls(cx, checkInteger(cx, expression, kWhat).node, span), Scalar::I64, span);
  if (isConstantNode(length)) {
    if (length->number < 0) fail("invalid", span, "An array's length cannot be negative.");
  } else if (!mayVary) {
    if (cx.scope->kind == ScopeKind::Namespace || cx.scope->kind == ScopeKind::Class)
      requireConstant(cx, length, span, kWhat);
    refuseVariableArray(span);
  }
  return length;
}

void refuseVariableArray(Span span) {
  refuse(span, "this use of an array whose length is not a constant",
         "Such an array can be a local variable, and be passed on as a pointer. Otherwise, use a `std::vector`.");
}

bool checkConstantCondition(Context& cx, const ast::Expression& expression, const char* what) {
  const ScopedValue effects(cx.effects, {});
  return requireConstant(cx, toCondition(cx, checkExpression(cx, expression)), expression.span, what) != 0;
}

}  // namespace playground::semantics
