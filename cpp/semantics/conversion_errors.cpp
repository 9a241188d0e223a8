// What to say when a value does not fit a type.
#include "semantics/conversions.h"

namespace playground::semantics {
namespace {

bool hasMember(Context& cx, const Type* type, Name name) {
  return type->isClass() && isComplete(cx, type) && !lookUpIn(cx, *type->record->scope, name, {}).isEmpty();
}

std::string conversionAdvice(Context& cx, const Value& value, const Type* to) {
  const Type* from = cx.types.decayed(value.type);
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
  if (from->isClass() && isStd(*from->record, "weak_ptr"))
    return "`.lock()` gives a `shared_ptr`, which is null if the object is gone.";
  if (to->isClass() &&
      succeeds(cx,
               [&] {
                 directInitialize(cx, to, {&value, 1}, value.span);
               }) &&
      !to->record->isAggregate) {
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
