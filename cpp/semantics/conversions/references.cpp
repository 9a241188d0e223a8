// Binding a reference: to the object itself if it can, else to a temporary.
#include "semantics/conversions/conversions.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

[[noreturn]] void failToBind(const Type* type, const Value& value, const Phrase& what, Phrase advice) {
  fail("type-mismatch", value.span, quote(type) + " cannot refer to " + what + ".", std::move(advice));
}

void requireTakesTemporary(const Type* type, const Value& value) {
  if (type->isRvalueReference() || type->target->isConst) return;
  failToBind(type, value, "a temporary, or to something that is being moved from",
             "Make the reference const, or store the value in a variable first.");
}

}  // namespace

ir::Node* bindReference(Context& cx, const Type* type, const Value& value) {
  const Type* referent = type->target;
  if (value.type != nullptr && isReferenceRelated(cx, referent, value.type)) {
    if (value.type->isConst && !referent->isConst)
      failToBind(type, value, "something const", "Make the reference const too.");
    if (!value.isLvalue()) requireTakesTemporary(type, value);
    if (value.isLvalue() && type->isRvalueReference() && !referent->isFunction()) {
      failToBind(type, value, "something that has a name",
                 "Write `std::move(...)` around it if you mean to give it up.");
    }
    const Value object = materialize(cx, value);
    if (!referent->isClass()) return object.node;
    checkBaseAccess(cx, *value.type->record, *referent->record, value.span);
    return asBase(cx, object, *referent->record).node;
  }
  if (Function* conversion = conversionToReferent(cx, value, type))
    return bindReference(cx, type, buildCall(cx, *conversion, &value, {}, value.span));
  ir::Node* initializer = copyInitialize(cx, referent, value);
  if (type->isLvalueReference() && !referent->isConst && value.list == nullptr) {
    failToBind(type, value, describe(value) + ", which would first have to be converted to a temporary",
               "Make the reference const, or take a copy.");
  }
  requireTakesTemporary(type, value);
  return materialize(cx, prvalue(referent, initializer, value.span)).node;
}

}  // namespace playground::semantics
