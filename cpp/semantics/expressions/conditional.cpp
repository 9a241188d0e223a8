// `condition ? first : second`: bringing the two sides to one type.
#include "semantics/conversions/conversions.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

// The type that `from` could take to be like `other`; null if none.
const Type* typeToMatch(Context& cx, const Value& from, const Value& other) {
  const bool isRelated = isReferenceRelated(cx, other.type, from.type);
  if (isRelated && from.type->isConst && !other.type->isConst) return nullptr;
  if (isRelated && !other.isPrvalue() && from.category == other.category) {
    return other.isLvalue() ? cx.types.lvalueReferenceTo(other.type) : cx.types.rvalueReferenceTo(other.type);
  }
  if (!other.isClass() && (!from.isClass() || asMemberPointer(from.type))) return nullptr;
  if (!isRelated && isReferenceRelated(cx, from.type, other.type)) return nullptr;
  const Type* type = other.isClass() ? other.type : cx.types.decayed(other.type);
  return rankConversion(cx, from, type) ? type : nullptr;
}

[[noreturn]] void failToUnify(const Value& first, const Value& second, Span span) {
  fail("type-mismatch", span,
       "The two sides of `?:` are " + describe(first) + " and " + describe(second) +
           ", which have no one type in common.");
}

const Type* commonType(Context& cx, const Value& first, const Value& second, Span span) {
  const Type* likeSecond = typeToMatch(cx, first, second);
  const Type* likeFirst = typeToMatch(cx, second, first);
  if (likeFirst != nullptr && likeSecond != nullptr && likeFirst != likeSecond) failToUnify(first, second, span);
  if (likeFirst != nullptr || likeSecond != nullptr) return likeFirst != nullptr ? likeFirst : likeSecond;
  const Value left = decay(cx, first);
  const Value right = decay(cx, second);
  if (left.type == right.type) return left.type;
  if (left.type->actsAsNumber() && right.type->actsAsNumber()) return cx.types.commonArithmetic(left.type, right.type);
  const Type* pointer = commonPointerType(cx, left, right);
  if (pointer == nullptr) failToUnify(first, second, span);
  return pointer;
}

Value choose(Context& cx, ir::Node* condition, const Value& first, const Value& second, Span span) {
  const bool throws = first.node->op == ir::Op::Throw || second.node->op == ir::Op::Throw;
  if (throws || (first.type->isVoid() && second.type->isVoid())) {
    const Value& model = first.node->op == ir::Op::Throw ? second : first;
    return {model.type, conditionalNode(cx, condition, first.node, second.node, span), span, model.category};
  }
  const Type* type = commonType(cx, first, second, span);
  // A choice between two named constants is still a constant.
  const auto isConstant = [&](const Value& side) {
    return side.type->isScalar() && decay(cx, side).node->op == ir::Op::Constant;
  };
  if (condition->op == ir::Op::Constant && isConstant(first) && isConstant(second)) type = type->withoutReference();
  ir::Node* whenTrue = copyInitialize(cx, type, first);
  return resultValue(type, conditionalNode(cx, condition, whenTrue, copyInitialize(cx, type, second), span), span);
}

}  // namespace

Value checkConditional(Context& cx, const ast::Conditional& conditional, Span span) {
  const Value test = checkExpression(cx, *conditional.condition);
  if (conditional.whenTrue != nullptr) {
    ir::Node* condition = toCondition(cx, test);
    const Value first = checkTyped(cx, *conditional.whenTrue);
    return choose(cx, condition, first, checkTyped(cx, *conditional.whenFalse), span);
  }
  Value kept = decay(cx, test);
  if (!kept.type->isScalar()) refuse(span, "`?:` without its middle operand, on an object");
  Value result;
  ir::Node* node = letNode(cx, kept.node, [&](ir::Node* bound) {
    kept.node = bound;
    result = choose(cx, toCondition(cx, kept), kept, checkTyped(cx, *conditional.whenFalse), span);
    return result.node;
  });
  result.node = node;
  return result;
}

}  // namespace playground::semantics
