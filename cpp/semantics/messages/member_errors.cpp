// What to say when `.` or `->` does not lead to the member.
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"

namespace playground::semantics {
namespace {

Hint otherAccessHint(const Context& cx, const ast::Member& member) {
  const syntax::Token& op = cx.written->before(member.name.span);
  return op.isAny(". ->") ? syntax::replacing(op, member.isArrow ? "." : "->") : Hint{};
}

Hint dereferenceHint(const Context& cx, const ast::Member& member) {
  const Span pointer = member.object->span;
  if (!cx.written->after(pointer).is("->")) return {};
  return {say("Follow the first pointer with `*`: {}.",
              syntax::quoted(say("(*{})->{}", cx.written->at(pointer), member.name.parts.back().identifier))),
          "Follow both pointers",
          {{pointer.atBegin(), "(*"}, {pointer.atEnd(), ")"}}};
}

// It is one pointer further on.
Hint furtherOnHint(Context& cx, const Value& object, const ast::Member& member) {
  if (!hasMember(cx, targetOfArrow(cx, object), member.name.parts.back().identifier)) return {};
  if (member.isArrow) return dereferenceHint(cx, member);
  Hint hint = otherAccessHint(cx, member);
  const syntax::Token& star = cx.written->before(member.object->span);
  const syntax::Token& operand = cx.written->before(star.span);
  if (hint.proposals.empty() || !star.is("*") || operand.isIdentifier() || operand.isLiteral() || operand.isAny(") ]"))
    return hint;
  hint.text += " If the `*` was meant to follow this pointer, remove it too.";
  Fix withoutStar = hint.proposals[0];
  withoutStar.title += ", and remove the `*`";
  withoutStar.edits.push_back({star.span, ""});
  hint.proposals.insert(hint.proposals.begin(), std::move(withoutStar));
  return hint;
}

const char* smartPointerAdvice(const Type* type, Name name) {
  if (isStdClass(type, "shared_ptr") && name == "release")
    return "Other owners may exist. `.reset()` gives up this one's share.";
  if (isStdClass(type, "unique_ptr") && name == "use_count") return "It is the only owner, so it keeps no count.";
  return "";
}

}  // namespace

bool hasMember(Context& cx, const Type* type, Name name) {
  if (type == nullptr || !type->isClass()) return false;
  return (type->record->progress == Progress::Begun || isComplete(cx, type)) &&
         !lookUpIn(cx, *type->record->scope, name, {}).isEmpty();
}

const Type* targetOfArrow(Context& cx, const Value& value) {
  const Type* pointer = value.type;
  if (hasMember(cx, value.type, "operator->"))
    succeeds(cx, [&] { pointer = applyOverloaded(cx, "->", {&value, 1}, value.span).value_or(value).type; });
  return pointer != nullptr && pointer->isPointer() ? pointer->target : nullptr;
}

void failMember(Context& cx, const Value& written, const Value& object, const ast::Member& member) {
  const ast::NamePart& part = member.name.parts.back();
  const Type* type = object.type->plain;
  if (type->isFunction()) {
    fail("type-mismatch", object.span, "This is a function, not an object.",
         "If it is meant to be a variable, declare it without `()`: `Node node();` declares a function. To call it, "
         "add `()`.");
  }
  Hint hint = part.span.isUser() ? furtherOnHint(cx, object, member) : Hint{};
  if (!type->isClass()) {
    const char* problem = !type->isPointer() ? " is not a class, so it has no members."
                          : member.isArrow   ? " is what this `->` leads to, and a pointer has no members."
                                             : " is a pointer, so `.` cannot follow it.";
    fail("type-mismatch", part.span, quote(type) + problem, hint);
  }
  if (!hint && member.isArrow && hasMember(cx, written.type, part.identifier)) {
    hint = otherAccessHint(cx, member);
    hint.text.insert(0, "The pointer itself has one. ");
  } else if (hint) {
    hint.text.insert(0, "The object that it points to has one. ");
  } else {
    hint = smartPointerAdvice(type, part.identifier);
  }
  if (!hint) failUnknown(cx, type->record->scope, part);
  fail("unknown-name", part.span, quote(type) + " has no member named " + quote(part.identifier) + ".", hint);
}

void failArrow(Context& cx, const Value& value, const ast::Member& member) {
  if (hasMember(cx, value.type, "operator->")) {
    fail("no-match", value.span,
         "The `operator->` of " + quote(value.type->plain) + " is not const, so it cannot be used on a const one.");
  }
  Hint hint;
  if (hasMember(cx, value.type, member.name.parts.back().identifier)) {
    hint = otherAccessHint(cx, member);
  } else if (isStdClass(value.type, "weak_ptr")) {
    hint = "`.lock()` gives a `shared_ptr`, which is null if the object is gone.";
  }
  fail("type-mismatch", member.name.span, quote(value.type->plain) + " is not a pointer, so `->` cannot follow it.",
       hint);
}

}  // namespace playground::semantics
