// Operators on numbers and pointers.
#include "semantics/conversions/conversions.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"

namespace playground::semantics {
namespace {

using ir::Operator;

Value truthValue(Context& cx, ir::Node* node, Span span) { return prvalue(cx.types.boolean(), node, span); }

ir::Node* truthNode(Context& cx, bool truth) { return constantNode(cx, ir::Scalar::Bool, truth ? 1 : 0); }

Value addressOf(Context& cx, const Value& operand, Span span) {
  if (operand.overloads != nullptr && onlyFunction(cx, *operand.overloads) == nullptr) return operand;
  const Value object = typed(cx, operand);
  if (!object.isLvalue()) fail("invalid", span, "This is a temporary value, so `&` cannot take its address.");
  ir::Node* address = object.node;
  // The address just past an array is a valid one.
  if (address->op == ir::Op::Index && (address->number != 0 || address->isSubscript)) {
    address = cx.arena.make(*address);
    address->number = address->number > 0 ? address->number + 1 : 0;
    address->isSubscript = false;
  }
  return prvalue(cx.types.pointerTo(object.type), address, span);
}

Value movePointer(Context& cx, const Value& pointer, const Value& distance, bool isBackwards, Span span,
                  std::int64_t bound = 0) {
  requireComplete(cx, pointer.type->target, span);
  ir::Node* index = convertNumber(cx, distance, cx.types.difference());
  if (isBackwards) index = negateNode(cx, index, span);
  return prvalue(pointer.type, indexNode(cx, pointer.node, index, pointer.type->target, span, bound), span);
}

Value subscript(Context& cx, const Value& object, const Value& written, Span span) {
  const Value pointer = decay(cx, object);
  const Value index = decay(cx, written);
  if (index.type->isPointer() && pointer.type->actsAsInteger()) return subscript(cx, written, object, span);
  if (!pointer.type->isPointer() || !index.type->actsAsInteger()) failOperands(cx, "[]", object, written, span);
  // An array of one at the end of a struct is C's way to write one of any length.
  const bool isBounded =
      object.type->length == kVariableLength || object.type->length > (object.node->op == ir::Op::Offset ? 1 : 0);
  ir::Node* element = movePointer(cx, pointer, index, false, span, isBounded ? object.type->length : 0).node;
  element->isSubscript = !isBounded;
  return lvalue(pointer.type->target, element, span);
}

Value onNumbers(Context& cx, Operator operation, const Value& left, const Value& right, Span span) {
  const bool isShift = operation == Operator::ShiftLeft || operation == Operator::ShiftRight;
  const Type* type = isShift ? cx.types.promoted(left.type) : cx.types.commonArithmetic(left.type, right.type);
  ir::Node* first = convertNumber(cx, left, type);
  ir::Node* node =
      binaryNode(cx, operation, first, convertNumber(cx, right, isShift ? cx.types.promoted(right.type) : type), span);
  return prvalue(isComparison(operation) ? cx.types.boolean() : type, node, span);
}

std::optional<Value> onPointers(Context& cx, Operator operation, const Value& left, const Value& right, Span span) {
  if (isComparison(operation)) {
    const bool ordersNull =
        operation != Operator::Equal && operation != Operator::NotEqual && (left.isNull() || right.isNull());
    if (ordersNull && (left.type->isPointer() || right.type->isPointer())) {
      fail("type-mismatch", span, "A pointer is equal to null or not, but it is never less or greater.",
           "Write `!= nullptr` or `== nullptr`. To compare what it points to, write `*` before it.");
    }
    const Type* type = ordersNull ? nullptr : commonPointerType(cx, left, right);
    if (type == nullptr) return std::nullopt;
    ir::Node* first = copyInitialize(cx, type, left);
    return truthValue(cx, binaryNode(cx, operation, first, copyInitialize(cx, type, right), span), span);
  }
  if (operation != Operator::Add && operation != Operator::Subtract) return std::nullopt;
  if (left.type->isPointer() && right.type->actsAsInteger())
    return movePointer(cx, left, right, operation == Operator::Subtract, span);
  if (!right.type->isPointer()) return std::nullopt;
  if (operation == Operator::Add)
    return left.type->actsAsInteger() ? std::optional(movePointer(cx, right, left, false, span)) : std::nullopt;
  if (!left.type->isPointer() || left.type->target->plain != right.type->target->plain) return std::nullopt;
  requireComplete(cx, left.type->target, span);
  ir::Node* node = makeNode(cx, ir::Op::Difference, ir::Scalar::I64, span, {left.node, right.node});
  node->shape = shapeOf(cx, left.type->target);
  return prvalue(cx.types.difference(), node, span);
}

const char* operandAdvice(Name op, const Type* left, const Type* right) {
  const auto either = [&](Name name) {
    return (left->isClass() && isStd(*left->record, name)) || (right->isClass() && isStd(*right->record, name));
  };
  if (op == "+" && left->isArray() && right->isArray()) return "Make one of them a `std::string`.";
  if (op == "+" && either("string") && (left->isArithmetic() || right->isArithmetic()))
    return "`std::to_string` turns a number into text.";
  if (op == "[]" && left->isConst && (either("map") || either("unordered_map")))
    return "`[]` may add an entry, so a const map has only `.at(...)`.";
  const bool isEquality = op == "==" || op == "!=";
  if (isEquality && either("weak_ptr")) return "`.lock()` gives a `shared_ptr`, which is null if the object is gone.";
  if (isEquality && (either("shared_ptr") || either("unique_ptr")) && (left->isPointer() || right->isPointer()))
    return "`.get()` gives the plain address.";
  if (op == "<" && left->isClass() && left->plain == right->plain && !left->record->isLibrary())
    return "Sorting, `map` and `set` need an `operator<` that works on const objects.";
  return "";
}

Value comma(Context& cx, const Value& left, const Value& right, Span span) {
  const Value last = typed(cx, right);
  return {last.type, sequenceNode(cx, {discard(cx, left), last.node}, span), span, last.category};
}

}  // namespace

Value builtinUnary(Context& cx, Name op, const Value& operand, bool isPostfix, Span span) {
  if (op == "&") return addressOf(cx, operand, span);
  if (op == "!")
    return truthValue(cx, binaryNode(cx, Operator::Equal, toCondition(cx, operand), truthNode(cx, false), span), span);
  if (op == "++" || op == "--") return builtinIncrement(cx, op, asScalar(cx, operand), isPostfix, span);
  const Value value = decay(cx, asScalar(cx, operand));
  if (value.type->isPointer() && op == "+") return value;
  if (value.type->isPointer() && op == "*" && !value.type->target->isVoid())
    return lvalue(value.type->target, value.node, span);
  if (op == "*" || !(op == "~" ? value.type->actsAsInteger() : value.type->actsAsNumber())) {
    const bool isWeak = value.isClass() && isStd(*value.type->record, "weak_ptr");
    fail("type-mismatch", span, quote(op) + " cannot be applied to " + quote(value.type) + ".",
         isWeak ? "`.lock()` gives a `shared_ptr`, which is null if the object is gone." : "");
  }
  const Type* type = cx.types.promoted(value.type);
  ir::Node* node = convertNumber(cx, value, type);
  if (op == "-") node = negateNode(cx, node, span);
  if (op == "~")
    node = binaryNode(cx, Operator::Xor, node, convertNode(cx, constantNode(cx, ir::Scalar::I64, -1), node->scalar, {}),
                      span);
  return prvalue(type, node, span);
}

Value builtinBinary(Context& cx, Name op, const Value& left, const Value& right, Span span) {
  if (op == ",") return comma(cx, left, right, span);
  if (op == ".*" || op == "->*") return applyMemberPointer(cx, op, left, right, span);
  if (op == "<=>") return builtinThreeWay(cx, left, right, span);
  if (op == "&&" || op == "||") {
    ir::Node* first = toCondition(cx, left);
    ir::Node* second = toCondition(cx, right);
    return truthValue(cx,
                      op == "&&" ? conditionalNode(cx, first, second, truthNode(cx, false), span)
                                 : conditionalNode(cx, first, truthNode(cx, true), second, span),
                      span);
  }
  if (left.isClass() && left.type->record->isLibrary() && (op == "<<" || op == ">>"))
    failOperands(cx, op, left, right, span);
  if (op == "[]") return subscript(cx, asScalar(cx, left), asScalar(cx, right), span);
  const std::optional<Operator> operation = operatorNamed(op);
  if (!operation) refuse(span, "the operator " + quote(op));
  const Value first = decay(cx, asScalar(cx, left, &right));
  const Value second = decay(cx, asScalar(cx, right, &left));
  const bool comparesEnums = isComparison(*operation) && first.type->isEnum() && first.type == second.type;
  if (comparesEnums || acceptsNumbers(*operation, first.type, second.type))
    return onNumbers(cx, *operation, first, second, span);
  if (const std::optional<Value> result = onPointers(cx, *operation, first, second, span)) return *result;
  failOperands(cx, op, left, right, span);
}

const Type* commonPointerType(Context& cx, const Value& left, const Value& right) {
  const auto isAddress = [](const Value& one) { return one.type->isPointer() || one.type->isNullPointer(); };
  if (isAddress(left) && right.isNull()) return left.type;
  if (isAddress(right) && left.isNull()) return right.type;
  if (!left.type->isPointer() || !right.type->isPointer()) return nullptr;
  const bool isConst = left.type->target->isConst || right.type->target->isConst;
  for (const Type* target : {left.type->target, right.type->target}) {
    const Type* type = cx.types.pointerTo(cx.types.constIf(isConst, target));
    if (rankConversion(cx, left, type) && rankConversion(cx, right, type)) return type;
  }
  return nullptr;
}

void failOperands(Context& cx, Name op, const Value& left, const Value& right, Span span) {
  Hint hint = streamOperatorHint(cx, op, left);
  if (!hint) hint = missingCallHint(cx, right);
  if (!hint && (op == "==" || op == "!=")) hint = wrongQuotesHint(cx, right, left.type);
  if (!hint && op == "<<" && left.isClass() && left.type->record->isLibrary() && right.type != nullptr) {
    const bool isPointer = right.isClass() && !membersNamed(*right.type->record->scope, "raw").empty();
    fail("no-match", right.span, "There is no `<<` that prints " + quote(right.type->plain) + ".",
         isPointer                            ? "Print a field through `->`, or the address with `.raw()`."
         : hasMember(cx, right.type, "begin") ? "Print its elements one by one, in a loop."
         : isStdClass(right.type, "weak_ptr") ? "`.lock()` gives a `shared_ptr`, which is null if the object is gone."
         : right.isClass()                    ? "Print its fields, or write an `operator<<` for it."
                                              : "");
  }
  if (!hint && left.type != nullptr && right.type != nullptr) hint = operandAdvice(op, left.type, right.type);
  fail("type-mismatch", span, quote(op) + " cannot be applied to " + describe(left) + " and " + describe(right) + ".",
       hint);
}

}  // namespace playground::semantics
