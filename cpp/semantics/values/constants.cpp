// Arithmetic on constants is done as the tree is built. What would fault or overflow is left for the run to report.
#include <bit>
#include <cmath>

#include "program/comparison.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

using ir::Op;
using ir::Operator;
using ir::Scalar;

bool isConstantNode(const ir::Node* node) { return node->op == Op::Constant; }
bool isReal(Scalar scalar) { return scalar == Scalar::F32 || scalar == Scalar::F64; }
double realOf(const ir::Node* node) { return std::bit_cast<double>(node->number); }

std::int64_t bitsOf(double real, Scalar scalar) {
  return std::bit_cast<std::int64_t>(scalar == Scalar::F32 ? static_cast<double>(static_cast<float>(real)) : real);
}

std::int64_t wrapTo(Scalar scalar, std::uint64_t bits) {
  if (scalar == Scalar::Bool) return bits != 0 ? 1 : 0;
  const int unused = 64 - 8 * sizeOf(scalar);
  return isSigned(scalar) ? static_cast<std::int64_t>(bits << unused) >> unused
                          : static_cast<std::int64_t>(bits << unused >> unused);
}

std::optional<std::int64_t> foldConversion(const ir::Node* value, Scalar scalar) {
  if (!isReal(value->scalar)) {
    if (!isReal(scalar)) return wrapTo(scalar, value->number);
    // By way of a double, a `float` would be rounded twice.
    const auto rounded = [&](auto whole) {
      return scalar == Scalar::F32 ? static_cast<double>(static_cast<float>(whole)) : static_cast<double>(whole);
    };
    return bitsOf(isSigned(value->scalar) ? rounded(value->number) : rounded(static_cast<std::uint64_t>(value->number)),
                  scalar);
  }
  const double real = realOf(value);
  if (isReal(scalar)) return bitsOf(real, scalar);
  if (scalar == Scalar::Bool) return real != 0 ? 1 : 0;
  constexpr double kSurelyFits = 9e18;
  if (!(std::fabs(real) < kSurelyFits)) return std::nullopt;
  const auto whole = static_cast<std::int64_t>(real);
  return wrapTo(scalar, whole) == whole ? std::optional(whole) : std::nullopt;
}

std::int64_t foldReals(Operator operation, double left, double right, Scalar scalar) {
  switch (operation) {
    case Operator::Add:
      return bitsOf(left + right, scalar);
    case Operator::Subtract:
      return bitsOf(left - right, scalar);
    case Operator::Multiply:
      return bitsOf(left * right, scalar);
    case Operator::Divide:
      return bitsOf(left / right, scalar);
    default:
      return compareNumbers(operation, left, right);
  }
}

template <typename Integer>
std::optional<std::int64_t> foldIntegers(Operator operation, Integer left, Integer right, Scalar scalar) {
  if (isComparison(operation)) return compareNumbers(operation, left, right);
  Integer result = 0;
  bool overflows = false;
  switch (operation) {
    case Operator::Add:
      overflows = __builtin_add_overflow(left, right, &result);
      break;
    case Operator::Subtract:
      overflows = __builtin_sub_overflow(left, right, &result);
      break;
    case Operator::Multiply:
      overflows = __builtin_mul_overflow(left, right, &result);
      break;
    case Operator::Divide:
    case Operator::Remainder:
      if (right == 0 ||
          (std::is_signed_v<Integer> && left == std::numeric_limits<Integer>::min() && right == Integer(-1)))
        return std::nullopt;
      result = operation == Operator::Divide ? left / right : left % right;
      break;
    case Operator::ShiftLeft:
    case Operator::ShiftRight:
      if (static_cast<std::uint64_t>(right) >= 8U * sizeOf(scalar)) return std::nullopt;
      return wrapTo(scalar,
                    operation == Operator::ShiftLeft ? static_cast<std::uint64_t>(left) << right : left >> right);
    case Operator::And:
      return left & right;
    case Operator::Or:
      return left | right;
    default:
      return left ^ right;
  }
  const std::int64_t wrapped = wrapTo(scalar, result);
  if (std::is_signed_v<Integer> && (overflows || wrapped != static_cast<std::int64_t>(result))) return std::nullopt;
  return wrapped;
}

std::optional<std::int64_t> foldBinary(Operator operation, const ir::Node* left, const ir::Node* right) {
  if (isReal(left->scalar)) return foldReals(operation, realOf(left), realOf(right), left->scalar);
  if (isSigned(left->scalar)) return foldIntegers<std::int64_t>(operation, left->number, right->number, left->scalar);
  return foldIntegers<std::uint64_t>(operation, left->number, right->number, left->scalar);
}

// A constexpr function, or a part of a constexpr object.
bool mayBeConstantInClang(const ir::Node& root) {
  std::vector<const ir::Node*> pending{&root};
  while (!pending.empty()) {
    const ir::Node* node = pending.back();
    pending.pop_back();
    if (node->op == Op::Call || node->op == Op::Offset || node->op == Op::Index) return true;
    pending.insert(pending.end(), node->operands.begin(), node->operands.end());
  }
  return false;
}

}  // namespace

ir::Node* convertNode(Context& cx, ir::Node* value, Scalar scalar, Span span) {
  if (value->scalar == scalar) return value;
  if (isConstantNode(value)) {
    if (const auto folded = foldConversion(value, scalar)) return constantNode(cx, scalar, *folded, span);
  }
  return makeNode(cx, Op::Convert, scalar, span, {value});
}

ir::Node* negateNode(Context& cx, ir::Node* value, Span span) {
  const Scalar scalar = value->scalar;
  if (!isConstantNode(value)) return makeNode(cx, Op::Negate, scalar, span, {value});
  if (isReal(scalar)) return constantNode(cx, scalar, bitsOf(-realOf(value), scalar), span);
  return binaryNode(cx, Operator::Subtract, constantNode(cx, scalar, 0), value, span);
}

ir::Node* binaryNode(Context& cx, Operator operation, ir::Node* left, ir::Node* right, Span span) {
  const Scalar scalar = isComparison(operation) ? Scalar::Bool : left->scalar;
  if (isConstantNode(left) && isConstantNode(right)) {
    if (const auto folded = foldBinary(operation, left, right)) return constantNode(cx, scalar, *folded, span);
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

std::int64_t requireConstant(Context& cx, ir::Node* node, Span span, const char* what) {
  node = foldCalls(cx, node, span);
  if (node->op == Op::Constant) return node->number;
  if (std::string_view(what).starts_with("An array")) {
    fail("unsupported", span,
         "The playground does not support an array whose length it cannot work out before the run.",
         "Use a constant, a `std::vector`, or `new[]`.");
  }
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
  const Override effects(cx.effects, {});
  const Value value = decay(cx, asScalar(cx, checkTyped(cx, expression)));
  if (value.type->isPointer()) refuse(expression.span, "a pointer as a compile-time constant");
  if (!value.type->isInteger() && !value.type->isEnum()) {
    fail("type-mismatch", expression.span, std::string(what) + " must be an integer, not " + quote(value.type) + ".");
  }
  return constantValue(cx, value.type, requireConstant(cx, value.node, expression.span, what), value.span);
}

bool checkConstantCondition(Context& cx, const ast::Expression& expression, const char* what) {
  const Override effects(cx.effects, {});
  return requireConstant(cx, toCondition(cx, checkExpression(cx, expression)), expression.span, what) != 0;
}

}  // namespace playground::semantics
