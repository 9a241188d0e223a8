// The four named casts, C's cast, and `T(...)`.
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

using ast::CastKind;

[[noreturn]] void failCast(CastKind kind, const Value& operand, const Type* type, Span span, Phrase advice = {}) {
  static constexpr std::array kNames{"A cast", "`static_cast`", "`dynamic_cast`", "`const_cast`", "`reinterpret_cast`"};
  fail("type-mismatch", span,
       std::string(kNames[static_cast<std::size_t>(kind)]) + " cannot turn " + describe(operand) + " into " +
           quote(type) + ".",
       std::move(advice));
}

bool differOnlyInConst(const Type* first, const Type* second) {
  return first->plain == second->plain ||
         (first->isPointer() && second->isPointer() && differOnlyInConst(first->target, second->target));
}

ir::Node* adopt(Context& cx, ir::Node* pointer, const Type* target, Span span) {
  if (pointer->op == ir::Op::Constant || target->isVoid() || target->isFunction()) return pointer;
  if (target->isClass() && cx.isEvaluated) isComplete(cx, target);
  ir::Node* node = addressNode(cx, ir::Op::Adopt, span, {pointer});
  node->shape = shapeOf(cx, target);
  return node;
}

ir::Node* checkedDowncast(Context& cx, ir::Node* pointer, const Type* from, const Type* to, Span span) {
  requireComplete(cx, from, span);
  if (!from->record->isPolymorphic) {
    fail("invalid", span,
         quote(from->plain) + " has no virtual function, so `dynamic_cast` cannot find out what the object really is.",
         "Give it a virtual destructor.");
  }
  ir::Node* node = addressNode(cx, ir::Op::DynamicCast, span, {pointer});
  if (to->isVoid()) return node;
  requireComplete(cx, to, span);
  node->shape = shapeOf(cx, to);
  return node;
}

// Converts `pointer` from the address of a `from` to that of a `to`. Null if this kind of cast cannot.
ir::Node* castAddress(Context& cx, CastKind kind, ir::Node* pointer, const Type* from, const Type* to, Span span) {
  if (kind == CastKind::Const) return differOnlyInConst(from, to) ? pointer : nullptr;
  if (kind != CastKind::CStyle && from->isConst && !to->isConst) return nullptr;
  if (from->isVoid() && kind != CastKind::Dynamic) return adopt(cx, pointer, to, span);
  if (kind == CastKind::Reinterpret || from->plain == to->plain) return pointer;
  const bool areClasses = from->isClass() && to->isClass();
  const bool isUp = areClasses && derivesFrom(cx, *from->record, *to->record);
  if (kind == CastKind::Dynamic && !isUp)
    return from->isClass() && (areClasses || to->isVoid()) ? checkedDowncast(cx, pointer, from, to, span) : nullptr;
  if (isUp || (areClasses && derivesFrom(cx, *to->record, *from->record))) {
    Class& derived = *(isUp ? from : to)->record;
    const Class& base = *(isUp ? to : from)->record;
    if (kind != CastKind::CStyle) checkBaseAccess(cx, derived, base, span);
    if (isUp) return upcastNode(cx, pointer, derived, base, span);
    if (base.isPolymorphic) {
      pointer = addressNode(cx, ir::Op::Downcast, span, {pointer});
      pointer->shape = shapeOf(cx, to);
    }
    return shiftPointer(cx, pointer, -offsetOfBase(derived, base, span), span);
  }
  return kind == CastKind::CStyle ? pointer : nullptr;
}

ir::Node* throwIfNull(Context& cx, ir::Node* pointer, Span span) {
  const Entities& thrower = membersNamed(*cx.global, "__throw_bad_cast");
  if (thrower.empty()) refuse(span, "`dynamic_cast` to a reference without `#include <typeinfo>`");
  return letNode(cx, pointer, [&](ir::Node* cast) {
    return conditionalNode(cx, convertNode(cx, cast, ir::Scalar::Bool, {}), cast,
                           callNode(cx, *thrower[0]->as<Function>(), nullptr, {}, span), span);
  });
}

bool mayConvert(CastKind kind) { return kind == CastKind::CStyle || kind == CastKind::Static; }

Value castToReference(Context& cx, CastKind kind, const Type* type, const Value& operand, Span span) {
  const Type* to = type->target;
  const bool isKin = isReferenceRelated(cx, to, operand.type) || isReferenceRelated(cx, operand.type, to);
  const bool converts = mayConvert(kind) && (isKin ? operand.isPrvalue() && isReferenceRelated(cx, to, operand.type)
                                                   : bool(rankConversion(cx, operand, type)));
  if (converts) return resultValue(type, copyInitialize(cx, type, operand), span);
  const bool hasAddress = operand.isLvalue() || (type->isRvalueReference() || to->isConst);
  ir::Node* address =
      hasAddress ? castAddress(cx, kind, materialize(cx, operand).node, operand.type, to, span) : nullptr;
  if (address == nullptr) failCast(kind, operand, type, span);
  const bool isChecked = kind == CastKind::Dynamic && !isReferenceRelated(cx, to, operand.type);
  return resultValue(type, isChecked ? throwIfNull(cx, address, span) : address, span);
}

// What a cast does beyond initialising: null if nothing.
ir::Node* castScalar(Context& cx, CastKind kind, const Type* type, const Value& value, Span span) {
  const auto isNumber = [](const Type* one) { return one->isArithmetic() || one->isEnum(); };
  const bool reinterprets = kind == CastKind::CStyle || kind == CastKind::Reinterpret;
  if (type->isPointer() && value.type->isPointer())
    return castAddress(cx, kind, value.node, value.type->target, type->target, span);
  if (isNumber(type) && isNumber(value.type))
    return mayConvert(kind) || type == value.type ? convertNode(cx, value.node, scalarOf(type), span) : nullptr;
  if (!reinterprets) return nullptr;
  if (type->isInteger() && value.node->scalar == ir::Scalar::Pointer &&
      (sizeOf(type) == kPointerSize || type->isBool())) {
    return convertNode(cx, value.node, scalarOf(type), span);
  }
  if (!type->isPointer() || !value.type->actsAsInteger()) return nullptr;
  if (value.node->op != ir::Op::Constant || value.node->number != 0) refuse(span, "turning a number into a pointer");
  return constantNode(cx, ir::Scalar::Pointer, 0, span);
}

}  // namespace

Value applyCast(Context& cx, CastKind kind, const Type* type, const Value& written, Span span) {
  if (type->isVoid() && mayConvert(kind))
    return prvalue(type, statementNode(cx, ir::Op::Sequence, span, {discard(cx, written)}), span);
  Function* chosen = written.overloads != nullptr ? matchOverload(cx, *written.overloads, type) : nullptr;
  const Value operand = chosen != nullptr ? functionValue(cx, *chosen, written.span)
                        : type->isClass() ? written
                                          : typed(cx, written);
  if (type->isReference()) return castToReference(cx, kind, type, operand, span);
  if (type->isScalar() && !operand.isClass()) {
    if (ir::Node* node = castScalar(cx, kind, type->plain, decay(cx, operand), span)) return prvalue(type, node, span);
    const bool isImplicit = rankConversion(cx, operand, type) || (type->isBool() && operand.isNull());
    if (!isImplicit) failCast(kind, operand, type, span);
  }
  if (!mayConvert(kind)) {
    const bool isSmart = operand.isClass() && isStd(*operand.type->record, "shared_ptr");
    failCast(kind, operand, type, span, isSmart && kind == CastKind::Dynamic ? "Use `std::dynamic_pointer_cast`." : "");
  }
  requireObjectType(cx, type, span);
  return prvalue(type, directInitialize(cx, type, {&operand, 1}, span), span);
}

Value construct(Context& cx, const Type* type, ast::InitializerStyle style, ValueSpan arguments, Span span) {
  if (style == ast::InitializerStyle::Parentheses && arguments.size() == 1)
    return applyCast(cx, CastKind::CStyle, type, arguments[0], span);
  if (type->isVoid()) return prvalue(type, sequenceNode(cx, {}), span);
  requireObjectType(cx, type, span);
  return resultValue(type, initialize(cx, type, style, arguments, span), span);
}

}  // namespace playground::semantics
