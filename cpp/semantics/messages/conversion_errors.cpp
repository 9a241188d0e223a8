// What to say when a value does not fit a type.
#include "semantics/conversions/conversions.h"

namespace playground::semantics {
namespace {

bool hasMember(Context& cx, const Type* type, Name name) {
  return type->isClass() && isComplete(cx, type) && !lookUpIn(cx, *type->record->scope, name, {}).isEmpty();
}

bool isStdClass(const Type* type, Name name) { return type->isClass() && isStd(*type->record, name); }

Phrase ownershipAdvice(Context& cx, const Value& value, const Type* from, const Type* to) {
  if (isStdClass(to, "shared_ptr") && value.node != nullptr && value.node->op == ir::Op::This) {
    return "A new `shared_ptr` made from `this` would be a second owner, with a count of its own. Derive the class "
           "from `std::enable_shared_from_this`, and use `shared_from_this()`.";
  }
  if (isStdClass(from, "unique_ptr") && isStdClass(to, "shared_ptr") && value.isLvalue())
    return "Hand the object over with `std::move(...)`.";
  if (isStdClass(from, "shared_ptr") && isStdClass(to, "unique_ptr"))
    return "An object that may have several owners cannot be given to a sole one.";
  if (isStdClass(to, "weak_ptr") && !isStdClass(from, "shared_ptr") && !isStdClass(from, "weak_ptr"))
    return "A `weak_ptr` can only watch what a `shared_ptr` owns. To empty one, call `.reset()`.";
  if (!isStdClass(from, "shared_ptr") || !isStdClass(to, "shared_ptr")) return {};
  const Type* mine = from->record->arguments[0].type;
  const Type* theirs = to->record->arguments[0].type;
  if (mine->isConst && !theirs->isConst) return "That would lose its `const`.";
  if (isReferenceRelated(cx, mine, theirs)) return "This direction needs `std::dynamic_pointer_cast`.";
  return isReferenceRelated(cx, theirs, mine)
             ? "A `class` inherits privately unless `public` stands before the base's name."
             : "";
}

Phrase conversionAdvice(Context& cx, const Value& value, const Type* to) {
  const Type* from = cx.types.decayed(value.type);
  if (Phrase advice = ownershipAdvice(cx, value, from, to); !advice.text.empty()) return advice;
  if (value.type->isFunction() && value.type->target->plain == to) return "It is a function. To call it, add `()`.";
  if (to->isArray()) return "An array cannot be copied as a whole. A `std::array` or a `std::vector` can.";
  if (isStdClass(to, "string") && from->isArithmetic()) return "`std::to_string` turns a number into text.";
  if (to->isPointer() && from->isClass()) {
    if (hasMember(cx, from, "raw")) return "`.raw()` gives the plain address, which does not count as an owner.";
    if (hasMember(cx, from, "operator->") && hasMember(cx, from, "get"))
      return "`.get()` gives the plain address, which does not count as an owner.";
  }
  if (to->isPointer() && to->target->plain == from) return "Write `&` before it to take its address.";
  if (from->isPointer() && from->target->plain == to)
    return "Write `*` before it to get the object, or declare a pointer to hold it.";
  if (from->isPointer() && to->isPointer()) {
    if (from->target->isConst && !to->target->isConst) return "That would lose its `const`.";
    if (from->target->isVoid() || isReferenceRelated(cx, from->target, to->target))
      return "This direction needs a cast.";
  }
  if (isStdClass(from, "weak_ptr")) return "`.lock()` gives a `shared_ptr`, which is null if the object is gone.";
  const auto convertExplicitly = [&] { directInitialize(cx, to, {&value, 1}, value.span); };
  if (to->isClass() && succeeds(cx, convertExplicitly) && !to->record->isAggregate) {
    return "That conversion is `explicit`: write `" + nameOf(to) + "(...)` around the value.";
  }
  return {};
}

}  // namespace

void failConversion(Context& cx, const Value& value, const Type* type) {
  const Type* to = type->withoutReference()->plain;
  if (value.isClass() && value.type->record->isLambda && value.type->record->fields.empty() &&
      value.type->record->conversions.empty() && to->isPointer()) {
    refuse(value.span, "turning a generic lambda into a function pointer");
  }
  fail("type-mismatch", value.span, "This is " + describe(value) + ", which cannot be used as " + quote(type) + ".",
       value.type != nullptr && cx.isEvaluated ? conversionAdvice(cx, value, to) : "");
}

}  // namespace playground::semantics
