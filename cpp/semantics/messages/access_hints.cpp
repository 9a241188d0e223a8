// What to do about something that is private.
#include "semantics/messages/hints.h"

namespace playground::semantics {

Hint missingPublicHint(const Context& cx, const Class& owner) {
  if (!owner.definition || owner.isLambda) return {};
  const syntax::TokenRange tokens = cx.written->within(owner.definition.declaration->span);
  const auto isLabel = [&](const syntax::Token& token) {
    return token.isAny("public protected private") && cx.written->after(token.span).is(":");
  };
  const auto open = std::ranges::find(tokens, "{", &syntax::Token::text);
  if (open == tokens.end() || std::ranges::any_of(tokens, isLabel)) return {};
  return {say("The members of a `class` are private until a `public:` label, and `{}` has none.", owner.name),
          say("Add `public:` to `{}`", owner.name),
          {{open->span.atEnd(), cx.written->after(open->span).startsLine ? "\npublic:" : " public:"}}};
}

Hint accessHint(const Context& cx, const Class& owner) {
  if (owner.isLibrary()) return {};
  for (const Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    if (scope->record != nullptr && owner.primary != nullptr && scope->record->primary == owner.primary) {
      return say(
          "{} and {} are unrelated classes. To open them to each other, add `template <typename U> friend class {};`.",
          quote(*scope->record).text, quote(owner).text, owner.name);
    }
  }
  if (Hint hint = missingPublicHint(cx, owner)) return hint;
  return "Make it public, or use a public member function.";
}

Hint privateBaseHint(const Context& cx, const Class& derived) {
  if (derived.isLibrary() || !derived.definition) return {};
  for (const ast::Base& base : derived.definition.as<ast::Class>().bases) {
    if (base.access == ast::Access::Public || !cx.written->before(base.type->span).isAny(": ,")) continue;
    return {"A `class` inherits privately unless `public` stands before the base's name.",
            say("Make `{}` a public base of `{}`", cx.written->at(base.type->span), derived.name),
            {{base.type->span.atBegin(), "public "}}};
  }
  return "Only a `public` base can be used from outside.";
}

}  // namespace playground::semantics
