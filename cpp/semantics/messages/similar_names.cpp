// Which name an unknown one is a slip for: one of the student's own, a keyword, or failing those the library's.
#include "semantics/messages/hints.h"
#include "syntax/slips/keywords.h"
#include "syntax/slips/spelling.h"

namespace playground::semantics {
namespace {

using NameSort = syntax::LibraryName::Kind;

// The library has so many names that one of them is near almost any word.
constexpr int kHandicapOfUsedName = 2;
constexpr int kHandicapOfLibrary = 3;
constexpr int kWorstSlipOfLibrary = 3;

bool suitsPlace(const Context& cx, const UnknownName& unknown, NameSort sort) {
  const syntax::Token& previous = cx.written->before(unknown.span);
  const syntax::Token& next = cx.written->after(unknown.span);
  const bool isArgumentOfTemplate = (previous.is("<") && next.isAny("> >> , *")) || next.isAny("> >>");
  const bool isQueried = cx.written->first(unknown.span, -2).is("sizeof");
  const bool mayBeType =
      !previous.isAny(". ->") && (unknown.wantsType || next.isAny("( { ::") || isArgumentOfTemplate || isQueried);
  const bool mayBeValue = !unknown.wantsType && !next.is("::");
  switch (sort) {
    case NameSort::Namespace:
      return next.is("::") || previous.is("namespace");
    case NameSort::Type:
      return mayBeType && !next.is("<") && !previous.is("namespace");
    case NameSort::Template:
      return next.is("<");
    case NameSort::Function:
      return mayBeValue && next.isAny("( <");
    case NameSort::Value:
    case NameSort::Macro:
      break;
  }
  return mayBeValue;
}

bool suitsPlace(const Context& cx, const UnknownName& unknown, const Entity& entity) {
  const syntax::Token& previous = cx.written->before(unknown.span);
  const bool isCalled = cx.written->after(unknown.span).is("(");
  const auto suits = [&](NameSort sort) { return suitsPlace(cx, unknown, sort); };
  if (entity.kind == EntityKind::Dependent || entity.kind == EntityKind::Pack) return true;
  if (entity.kind == EntityKind::Namespace) return suits(NameSort::Namespace);
  if (entity.kind == EntityKind::Template) return suits(NameSort::Template);
  if (entity.isType()) return suits(NameSort::Type);
  if (entity.kind == EntityKind::Function)
    return suits(NameSort::Function) || (previous.isAny("( , &") && suits(NameSort::Value));
  // A constructor's `: value(v)` looks like a call.
  const bool isInitialized = entity.kind == EntityKind::Field && previous.isAny(": ,");
  return suits(NameSort::Value) &&
         (!isCalled || isInitialized || entity.type == nullptr || !entity.type->isArithmetic());
}

// The library's namespaces are left to its index, which also knows what is not included.
void offerMembers(const Context& cx, const UnknownName& unknown, const Scope& scope, syntax::Closest& closest) {
  for (const auto& [name, entities] : scope.members) {
    if (entities.empty() || !syntax::slipCost(unknown.name, name)) continue;
    const Entity& entity = *entities.back();
    const bool isHidden =
        scope.kind == ScopeKind::Namespace || name.starts_with("__") || entity.access != ast::Access::Public;
    if ((!entity.isLibrary() || !isHidden) && suitsPlace(cx, unknown, entity)) closest.offer(name);
  }
  if (scope.record == nullptr) return;
  for (const Base& base : scope.record->bases) offerMembers(cx, unknown, *base.record->scope, closest);
}

void offerOwnNames(const Context& cx, const UnknownName& unknown, syntax::Closest& closest) {
  if (unknown.qualifier != nullptr) return offerMembers(cx, unknown, *unknown.qualifier, closest);
  for (const Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    offerMembers(cx, unknown, *scope, closest);
    for (const Scope* used : scope->usedNamespaces) offerMembers(cx, unknown, *used, closest);
  }
}

void offerLibraryNames(Context& cx, const UnknownName& unknown, syntax::Closest& closest) {
  const Scope* qualifier = unknown.qualifier;
  if (qualifier != nullptr && qualifier->name != "std" && qualifier->name != "__rt") return;
  for (const auto& [identifier, name] : syntax::libraryNames()) {
    const std::optional<int> cost = syntax::slipCost(unknown.name, identifier);
    if (!cost || *cost > kWorstSlipOfLibrary || identifier.starts_with("__") || !couldBe(cx, unknown, name)) continue;
    const bool isAtHand =
        qualifier != nullptr
            ? !name.isMacro() && (name.prefix.empty() || name.prefix.starts_with(qualifier->name))
            : name.isMacro() || (cx.isSnippet && name.headers[0] != "java_lang.h") || isIncluded(cx, identifier, name);
    if (isAtHand)
      closest.offer(identifier, cx.written->count(identifier) > 0 ? kHandicapOfUsedName : kHandicapOfLibrary);
  }
}

// The name as it must be written there.
std::string inFull(Context& cx, const UnknownName& unknown, Name meant) {
  const syntax::LibraryName* name = syntax::findLibraryName(meant);
  const bool isVisible = name == nullptr || unknown.qualifier != nullptr || cx.isSnippet ||
                         cx.written->declares(meant) || !lookUp(cx, meant, unknown.span).isEmpty();
  return say("{}{}", isVisible ? "" : name->prefix, meant);
}

}  // namespace

bool couldBe(const Context& cx, const UnknownName& unknown, const syntax::LibraryName& name) {
  const syntax::Token& previous = cx.written->first(unknown.span, cx.written->before(unknown.span).is("::") ? -3 : -1);
  const syntax::Token& next = cx.written->after(unknown.span);
  if (previous.is("using") && next.is(";")) return true;
  if (next.isAny(syntax::kAssignmentOperators) || next.isAny("++ -- -> ["))
    return unknown.wantsType && name.kind == NameSort::Type;
  const bool isStreamed = previous.isAny("<< >>") && name.headers[0] == "iostream";
  if (name.kind == NameSort::Function && isStreamed) return true;
  const bool isHandedOn = previous.isAny("( , = &") && next.isAny(", ) ;");
  if (name.kind == NameSort::Value && name.headers[0] == "iostream" && !isHandedOn && !next.isAny("<< >> ."))
    return false;
  return suitsPlace(cx, unknown, name.kind) && !(name.kind == NameSort::Value && next.is("("));
}

Hint overrideHint(const Class& record, const Function& function) {
  syntax::Closest closest(function.name);
  for (const Function* inherited : record.slots) closest.offer(inherited->name);
  const Name meant = closest.best();
  if (meant.empty() || std::ranges::count(record.slots, function.name, &Function::name) > 0)
    return "The name, the parameters and `const` must all be the same, and the base's must be `virtual`.";
  return syntax::respelling(function.name, meant, {{function.span, std::string(meant)}});
}

Hint similarNameHint(Context& cx, const UnknownName& unknown) {
  syntax::Closest closest(unknown.name);
  offerOwnNames(cx, unknown, closest);
  if (unknown.qualifier == nullptr && closest.best().empty()) {
    const Name keyword = keywordMeant(*cx.written, cx.written->first(unknown.span));
    if (!keyword.empty()) return syntax::respelling(*cx.written, unknown.span, keyword);
  }
  offerLibraryNames(cx, unknown, closest);
  if (closest.best().empty()) return {};
  const std::string meant = inFull(cx, unknown, closest.best());
  if (closest.rival().empty()) return syntax::respelling(*cx.written, unknown.span, meant);
  return say("Did you mean `{}` or `{}`?", meant, inFull(cx, unknown, closest.rival()));
}

}  // namespace playground::semantics
