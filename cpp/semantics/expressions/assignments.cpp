// Built-in `=`, `+=` and its kin, `++` and `--`.
#include "semantics/conversions/conversions.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

const char* constAdvice(const Value& target) {
  if (target.entity == nullptr) return "";
  const Class* owner = target.entity->owner();
  if (owner != nullptr && owner->isLambda)
    return "Mark the lambda `mutable` to change its own copy. To change the variable itself, capture it by reference, "
           "if it outlives the lambda.";
  const bool isOwnField = target.node->op == ir::Op::Offset && target.node->operands[0]->op == ir::Op::This;
  if (!isOwnField || target.entity->type->isConst) return "";
  return "A const member function cannot change its object, unless the field is `mutable`.";
}

void requireChangeable(const Value& target) {
  if (target.type->isConst) {
    const Phrase what = target.entity != nullptr ? quote(target.entity->name) : "This";
    fail("const", target.span, what + " is const here, so it cannot be changed.", constAdvice(target));
  }
  if (target.type->isArray()) fail("invalid", target.span, "An array cannot be assigned as a whole.");
  if (!target.isLvalue() || target.type->isFunction())
    fail("invalid", target.span, "This is a value, not a place that holds one, so it cannot be changed.");
}

Value update(Context& cx, Name op, ir::Operator operation, const Value& target, const Value& operand, Span span) {
  using ir::Operator;
  const Type* stored = target.type;
  const Type* working = cx.types.difference();
  if (stored->isPointer() && operand.type->actsAsInteger() &&
      (operation == Operator::Add || operation == Operator::Subtract)) {
    requireComplete(cx, stored->target, span);
  } else if (stored->isArithmetic() && acceptsNumbers(operation, stored, operand.type)) {
    const bool isShift = operation == Operator::ShiftLeft || operation == Operator::ShiftRight;
    working = isShift ? cx.types.promoted(stored) : cx.types.commonArithmetic(stored, operand.type);
  } else {
    failOperands(cx, op, target, operand, span);
  }
  requireChangeable(target);
  ir::Node* node = addressNode(cx, ir::Op::Update, span, {convertNumber(cx, operand, working), target.node});
  node->operation = operation;
  node->shape = shapeOf(cx, stored);
  node->isCount = target.isCount;
  return lvalue(stored, node, span);
}

}  // namespace

bool isAssignmentOperator(Name op) { return op.ends_with('=') && op != "==" && op != "!=" && op != "<=" && op != ">="; }

std::optional<ir::Operator> operatorNamed(Name op) {
  static constexpr std::array<Name, 16> kSpellings{"+", "-", "*",  "/",  "%", "<<", ">>", "&",
                                                   "|", "^", "==", "!=", "<", "<=", ">",  ">="};
  const auto index = std::ranges::find(kSpellings, op) - kSpellings.begin();
  return index < std::ssize(kSpellings) ? std::optional(static_cast<ir::Operator>(index)) : std::nullopt;
}

bool acceptsNumbers(ir::Operator operation, const Type* left, const Type* right) {
  if (takesOnlyIntegers(operation)) return left->actsAsInteger() && right->actsAsInteger();
  return left->actsAsNumber() && right->actsAsNumber();
}

Value builtinAssignment(Context& cx, Name op, const Value& left, const Value& right, Span span) {
  if (op != "=")
    return update(cx, op, *operatorNamed(op.substr(0, op.size() - 1)), asScalar(cx, left),
                  decay(cx, asScalar(cx, right)), span);
  if (left.isClass()) {
    requireComplete(cx, left.type, span);
    if (left.type->isConst) requireChangeable(left);
    if (!rankConversion(cx, right, left.type)) failConversion(cx, right, left.type);
    failOperands(cx, op, left, right, span);
  }
  requireChangeable(left);
  ir::Node* node = addressNode(cx, ir::Op::Store, span, {copyInitialize(cx, left.type, right), left.node});
  node->isCount = left.isCount;
  return lvalue(left.type, node, span);
}

Value builtinIncrement(Context& cx, Name op, const Value& operand, bool isPostfix, Span span) {
  if (operand.type->isBool() || (!operand.type->isArithmetic() && !operand.type->isPointer())) {
    fail("type-mismatch", span, quote(op) + " cannot be applied to " + quote(operand.type) + ".");
  }
  const Value updated = update(cx, op, op == "++" ? ir::Operator::Add : ir::Operator::Subtract, operand,
                               constantValue(cx, cx.types.integer(), 1, {}), span);
  if (!isPostfix) return updated;
  updated.node->yieldsOld = true;
  updated.node->scalar = scalarOf(operand.type);
  return prvalue(operand.type, updated.node, span);
}

}  // namespace playground::semantics
