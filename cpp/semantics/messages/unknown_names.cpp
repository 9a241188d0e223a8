// What to say of a name that is not declared.
#include "semantics/messages/hints.h"
#include "syntax/headers/standard_headers.h"

namespace playground::semantics {
namespace {

// Words of other languages or other classes, and what they are called here.
using Translations = std::span<const std::pair<Name, Name>>;
constexpr auto kForeignWords = std::to_array<std::pair<Name, Name>>({
    {"null Null None nil", "nullptr"},
    {"boolean", "bool"},
    {"var let", "auto"},
});
constexpr auto kForeignMembers = std::to_array<std::pair<Name, Name>>({
    {"length len", "size"},
    {"isEmpty is_empty", "empty"},
    {"add append push", "push_back"},
    {"add push_back enqueue", "push"},
});

constexpr auto kForeignHabits = std::to_array<std::pair<Name, const char*>>({
    {"shared_from_this",
     "The class must derive from `std::enable_shared_from_this<...>`. In a template, write `this->` before it."},
    {"gets", "It cannot be used safely, so C++14 removed it. Use `fgets(text, sizeof text, stdin)` or `getline`."},
    {"self", "In C++, the object is `this`, which is a pointer: `this->name`."},
    {"super", "In C++, name the base class: `Base::method()`."},
    {"System", "In C++, print with `std::cout << value << \"\\n\";`."},
});

Hint translation(Context& cx, const UnknownName& unknown, Translations translations) {
  for (const auto& [foreign, own] : translations) {
    if (!syntax::isAmong(unknown.name, foreign)) continue;
    if (unknown.qualifier != nullptr && !hasMember(cx, unknown.qualifier->record->type, own)) continue;
    const bool isEverywhere = unknown.qualifier == nullptr && !cx.written->declares(unknown.name);
    Hint hint = syntax::respelling(
        unknown.name, own,
        isEverywhere ? cx.written->replacingAll(unknown.name, own) : std::vector{Edit{unknown.span, std::string(own)}});
    hint.text = say("In C++, it is `{}`.", own);
    return hint;
  }
  return {};
}

// The members of a base that depends on a template's parameter are not sought.
Hint missingThisHint(Context& cx, const UnknownName& unknown) {
  for (Scope* scope = cx.scope; scope != nullptr && !unknown.wantsType; scope = scope->parent) {
    if (scope->record == nullptr || lookUpIn(cx, *scope, unknown.name, unknown.span).isEmpty()) continue;
    return syntax::replacing(cx.written->first(unknown.span), say("this->{}", unknown.name));
  }
  return {};
}

Hint habitHint(Context& cx, const UnknownName& unknown) {
  for (const auto& [word, advice] : kForeignHabits) {
    if (unknown.name == word && !cx.written->declares(word)) return advice;
  }
  if (unknown.name == "TRACE" && cx.written->after(unknown.span).is("(")) {
    return {
        "`TRACE` is a macro that the program must define for itself. `#define TRACE(...)` at the top makes it do "
        "nothing.",
        "Define `TRACE` to do nothing",
        {cx.written->addingAtTop(unknown.span, "#define TRACE(...)\n")}};
  }
  return unknown.wantsType == syntax::isAmong(unknown.name, "boolean var let") ? translation(cx, unknown, kForeignWords)
                                                                               : Hint{};
}

Hint unqualifiedHint(Context& cx, const UnknownName& unknown) {
  if (Hint hint = missingThisHint(cx, unknown)) return hint;
  if (Hint hint = declaredNearbyHint(cx, unknown)) return hint;
  if (Hint hint = otherFileHint(cx, unknown.name, unknown.span)) return hint;
  if (Hint hint = habitHint(cx, unknown)) return hint;
  const bool mayBeVariable = !unknown.wantsType && !cx.written->after(unknown.span).isAny("( ::");
  if (syntax::isAbsentName(unknown.name, mayBeVariable) && !cx.written->declares(unknown.name))
    refuse(unknown.span, quote(unknown.name));
  if (Hint hint = missingLibraryHint(cx, unknown)) return hint;
  if (Hint hint = similarNameHint(cx, unknown)) return hint;
  return declaredElsewhereHint(cx, unknown);
}

bool isStandardNamespace(const Scope* scope) {
  return scope != nullptr && scope->record == nullptr && syntax::isAmong(scope->name, "std chrono this_thread");
}

Hint qualifiedHint(Context& cx, const UnknownName& unknown) {
  const Scope& qualifier = *unknown.qualifier;
  const bool isOfLibraryClass = qualifier.record != nullptr && qualifier.record->isLibrary();
  const bool isStandard = isStandardNamespace(&qualifier) || &qualifier == cx.global;
  if (isOfLibraryClass ? syntax::isAbsentMember(qualifier.record->name, unknown.name)
                       : isStandard && syntax::isAbsentName(unknown.name))
    refuse(unknown.span, quote(unknown.name));
  if (Hint hint = isOfLibraryClass ? translation(cx, unknown, kForeignMembers) : missingLibraryHint(cx, unknown))
    return hint;
  return similarNameHint(cx, unknown);
}

}  // namespace

void failUnknown(Context& cx, Scope* qualifier, const ast::NamePart& part, bool wantsType) {
  const Name name = part.identifier;
  const Class* record = qualifier != nullptr ? qualifier->record : nullptr;
  const UnknownName unknown{name, part.span, qualifier, wantsType};
  Hint hint;
  if (part.span.isUser()) hint = qualifier != nullptr ? qualifiedHint(cx, unknown) : unqualifiedHint(cx, unknown);
  // The name came out of a macro, so edits there would change something else.
  if (cx.written->first(part.span).text != name) hint.proposals.clear();
  if (!hint && part.span.isUser() && isStandardNamespace(qualifier)) {
    fail("unsupported", part.span, say("The playground's library has no `{}::{}`.", qualifier->name, name),
         "Check its spelling. If that is right, it is outside what the playground supports.");
  }
  fail("unknown-name", part.span,
       record != nullptr ? quote(record->type) + " has no member named " + quote(name) + "."
                         : quote(name) + " is not declared here.",
       hint);
}

void blameBareFunction(Context& cx, CompileError& error) {
  if (!cx.bareFunction || error.diagnostic.kind == "unsupported" || error.diagnostic.kind == "limit") return;
  const auto& [part, scope, user] = *cx.bareFunction;
  if (!part.span.overlaps(error.diagnostic.span.isUser() ? error.diagnostic.span : cx.userSite)) return;
  cx.scope = scope;
  cx.function = user;
  const UnknownName unknown{part.identifier, part.span, nullptr, false};
  Hint hint = declaredNearbyHint(cx, unknown);
  if (!hint) hint = habitHint(cx, unknown);
  const syntax::Token& previous = cx.written->before(part.span);
  // It may be meant as a function, as in `sort(first, last, max)` and `cout << endl`.
  const bool isPassed = previous.isAny("( ,") && cx.written->after(part.span).isAny(", )");
  const syntax::LibraryName* name = syntax::findLibraryName(part.identifier);
  if (!hint && (isPassed || !error.diagnostic.proposals.empty() ||
                (name != nullptr && previous.isAny("<< >>") && name->headers[0] == "iostream")))
    return;
  if (!hint) hint = similarNameHint(cx, unknown);
  if (!hint) hint = declaredElsewhereHint(cx, unknown);
  error = CompileError(
      "unknown-name", part.span,
      say("No variable `{}` is declared here. That is only the name of a function in the library.", part.identifier),
      std::move(hint));
}

}  // namespace playground::semantics
