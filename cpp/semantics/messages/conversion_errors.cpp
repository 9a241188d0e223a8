// What to say when a value does not fit a type.
#include "semantics/conversions/conversions.h"
#include "semantics/messages/hints.h"

namespace playground::semantics {
namespace {

Hint ownershipHint(Context& cx, const Value& value, const Type* from, const Type* to) {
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
  if (!mine->isClass() || mine->plain == theirs->plain) return {};
  if (isReferenceRelated(cx, mine, theirs))
    return say("This direction needs `std::{}_pointer_cast`.", mine->record->isPolymorphic ? "dynamic" : "static");
  return isReferenceRelated(cx, theirs, mine) ? privateBaseHint(cx, *mine->record) : Hint{};
}

// `Node n = new Node();`. How the variable is used later tells which half is meant.
Hint javaNewHint(const Context& cx, const Value& value) {
  const syntax::WrittenText& written = *cx.written;
  const syntax::Token& variable = written.first(value.span, -2);
  const syntax::Token& type = written.first(value.span, -3);
  const char* advice =
      "`new` gives a pointer. Keep that in a pointer, or leave out `new` to make the object right here.";
  if (!written.before(value.span).is("=") || !(type.isWord() || type.isAny("> >>"))) return advice;
  for (const syntax::Token& use : written.within({value.span.file, value.span.end, UINT32_MAX})) {
    if (use.text != variable.text) continue;
    if (written.after(use.span).is(".")) break;
    if (written.after(use.span).isAny("-> [") || written.before(use.span).isAny("delete *"))
      return {advice, say("Make `{}` a pointer", variable.text), {{type.span.atEnd(), "*"}}};
  }
  if (written.last(value.span).is("]")) return advice;
  std::vector<Edit> edits{{{value.span.file, value.span.begin, written.first(value.span, 1).span.begin}, ""}};
  if (!written.last(value.span).isAny(") }")) edits.push_back({value.span.atEnd(), "()"});
  return {advice, "Leave out `new`", std::move(edits)};
}

// The address of a local would dangle once it is returned, and a temporary has none.
Hint addressHint(const Context& cx, const Value& value, const Type* to) {
  const Variable* variable = value.entity != nullptr ? value.entity->as<Variable>() : nullptr;
  const bool isLocal = variable != nullptr && variable->local != nullptr && !variable->type->isReference();
  if (!value.isLvalue() || (isLocal && cx.written->before(value.span).is("return"))) {
    return say("A pointer holds the address of an object. `new {}(...)` makes one on the heap, and gives its address.",
               nameOf(to->target->plain));
  }
  return !value.type->isConst || to->target->isConst ? "Write `&` before it to take its address." : "";
}

Hint conversionHint(Context& cx, const Value& value, const Type* to) {
  if (value.type == nullptr) return to->isPointer() && to->target->isFunction() ? Hint{} : missingCallHint(cx, value);
  if (Hint hint = wrongQuotesHint(cx, value, to)) return hint;
  const Type* from = cx.types.decayed(value.type);
  if (Hint hint = ownershipHint(cx, value, from, to)) return hint;
  if (value.type->isFunction() && value.type->target->plain == to) return "It is a function. To call it, add `()`.";
  if (to->isArray())
    return from->isPointer() ? "An array cannot be copied as a whole. A `std::array` or a `std::vector` can." : "";
  if (isStdClass(to, "string") && from->isArithmetic()) {
    return from->builtin == ast::Builtin::Char ? "`std::string(1, ...)` makes a text of one character."
                                               : "`std::to_string` turns a number into text.";
  }
  if (to->isPointer() && to->target->plain == value.type->plain) return addressHint(cx, value, to);
  const Type* owned = to->isPointer() ? targetOfArrow(cx, value) : nullptr;
  // The object of a temporary owner would be gone before the address was used.
  if (from->isClass() && value.isLvalue() && owned != nullptr && isReferenceRelated(cx, to->target, owned)) {
    if (hasMember(cx, from, "raw")) return "`.raw()` gives the plain address, which does not count as an owner.";
    if (hasMember(cx, from, "get")) return "`.get()` gives the plain address, which does not count as an owner.";
  }
  if (from->isPointer() && from->target->plain == to) {
    if (cx.written->first(value.span).is("new")) return javaNewHint(cx, value);
    return value.type->isArray() ? "" : "Write `*` before it to get the object, or declare a pointer to hold it.";
  }
  if (from->isPointer() && to->isPointer()) {
    if (from->target->isConst && !to->target->isConst) return "That would lose its `const`.";
    if (from->target->isVoid() || isReferenceRelated(cx, from->target, to->target))
      return "This direction needs a cast.";
  }
  if (isStdClass(from, "weak_ptr") && (isStdClass(to, "shared_ptr") || to->isBool()))
    return "`.lock()` gives a `shared_ptr`, which is null if the object is gone.";
  const auto convertExplicitly = [&] { directInitialize(cx, to, {&value, 1}, value.span); };
  if (!to->isClass() || !succeeds(cx, convertExplicitly) || to->record->isAggregate) return {};
  const std::string advice = say("That conversion is `explicit`: write `{}(...)` around the value.", nameOf(to));
  const syntax::Token& first = cx.written->first(value.span);
  if (!to->record->isLibrary() || first.is("new")) return advice;
  // A container takes a number for its size, and a smart pointer would delete what an `&` gives it.
  if (from->isArithmetic() || first.isAny("& this")) return {};
  return from->isPointer() && hasMember(cx, to, "operator->")
             ? advice + " Do so only if it came from `new` and has no other owner."
             : advice;
}

}  // namespace

void failConversion(Context& cx, const Value& value, const Type* type) {
  const Type* to = type->withoutReference()->plain;
  if (value.isClass() && value.type->record->isLambda && value.type->record->fields.empty() &&
      value.type->record->conversions.empty() && to->isPointer()) {
    refuse(value.span, "turning a generic lambda into a function pointer");
  }
  fail("type-mismatch", value.span, "This is " + describe(value) + ", which cannot be used as " + quote(type) + ".",
       cx.isEvaluated ? conversionHint(cx, value, to) : "");
}

}  // namespace playground::semantics
