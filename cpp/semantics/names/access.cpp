// Paths from a class to its bases, and who may use what is private or protected.
#include "semantics/classes/classes.h"
#include "semantics/messages/hints.h"

namespace playground::semantics {
namespace {

bool isFriendOf(const Class& record, const Scope& scope) {
  if (const Class* other = scope.record) {
    return other == &record || contains(record.friends, other) || contains(record.friends, other->primary);
  }
  const Function* function = scope.function;
  if (function == nullptr) return false;
  return contains(record.friends, function) ||
         (function->primary != nullptr && contains(record.friendTemplates, function->name));
}

// Whether the code being checked is part of the class, or a friend of it.
bool isInside(const Context& cx, const Class& record) {
  for (const Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    if (isFriendOf(record, *scope)) return true;
  }
  return false;
}

bool isInsideDerived(const Context& cx, const Class& base) {
  for (const Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    if (scope->record != nullptr && distanceToBase(*scope->record, base) > 0) return true;
  }
  return false;
}

const Class* inaccessibleBaseOn(const Context& cx, const BasePath& path) {
  for (const auto& [derived, base] : path) {
    if (base->access == ast::Access::Public || isInside(cx, *derived)) continue;
    if (base->access == ast::Access::Private || !isInsideDerived(cx, *derived)) return derived;
  }
  return nullptr;
}

// The first of possibly several.
BasePath anyPathToBase(Class& derived, const Class& base) {
  BasePath path;
  for (Class* record = &derived; record != &base; record = path.back().second->record) {
    const auto next =
        std::ranges::find_if(record->bases, [&](const Base& one) { return distanceToBase(*one.record, base) >= 0; });
    if (next == record->bases.end()) return {};
    path.emplace_back(record, &*next);
  }
  return path;
}

bool belongsToObject(Entity& member) {
  const Function* function = member.as<Function>();
  return member.kind == EntityKind::Field || (function != nullptr && function->hasThis);
}

[[noreturn]] void failBase(const Context& cx, const Class& derived, const Class& base, Span span) {
  fail("access", span,
       quote(derived) + " does not inherit publicly from " + quote(base) + ", so it cannot be used as one here.",
       privateBaseHint(cx, derived));
}

}  // namespace

int distanceToBase(const Class& derived, const Class& base) {
  if (&derived == &base) return 0;
  for (const Base& direct : derived.bases) {
    if (const int distance = distanceToBase(*direct.record, base); distance >= 0) return distance + 1;
  }
  return -1;
}

bool derivesFrom(Context& cx, Class& derived, const Class& base) {
  if (&derived == &base) return false;
  complete(cx, derived);
  return distanceToBase(derived, base) > 0;
}

BasePath pathToBase(Class& derived, const Class& base, Span span) {
  BasePath path = anyPathToBase(derived, base);
  for (const auto& [record, step] : path) {
    for (const Base& other : record->bases) {
      if (&other == step || distanceToBase(*other.record, base) < 0) continue;
      fail("ambiguous", span,
           quote(derived) + " contains more than one " + quote(base) + ", and this does not say which.");
    }
  }
  return path;
}

std::int64_t offsetOfBase(Class& derived, const Class& base, Span span) {
  std::int64_t offset = 0;
  for (const auto& [record, step] : pathToBase(derived, base, span)) offset += step->offset;
  return offset;
}

void checkBaseAccess(Context& cx, Class& derived, const Class& base, Span span) {
  if (const Class* barrier = inaccessibleBaseOn(cx, pathToBase(derived, base, span)))
    failBase(cx, *barrier, base, span);
}

void checkAccess(Context& cx, Entity& member, Class* namingClass, Span span) {
  Class* owner = member.owner();
  if (owner == nullptr || namingClass == nullptr || !cx.checksAccess) return;
  const BasePath path = anyPathToBase(*namingClass, *owner);
  // Such as a template's parameter, which is named in one class and belongs to another.
  if (path.empty() && namingClass != owner) return;
  Function* function = member.as<Function>();
  const Entity* declared = function != nullptr && function->primary != nullptr ? function->primary : &member;
  if (std::ranges::any_of(path, [&](const auto& step) { return contains(step.first->madePublic, declared); })) return;
  if (const Class* barrier = inaccessibleBaseOn(cx, path)) failBase(cx, *barrier, *owner, span);
  if (member.access == ast::Access::Public || isInside(cx, *owner)) return;

  const bool isProtected = member.access == ast::Access::Protected;
  if (isProtected && std::ranges::any_of(path, [&](const auto& step) { return isInside(cx, *step.first); })) return;
  if (isProtected && !belongsToObject(member) && isInsideDerived(cx, *owner)) return;
  failWithNote("access", span,
               (function != nullptr ? quoteSignature(*function) : quote(member)) + " is " +
                   (isProtected ? "protected" : "private") + ", so it cannot be used here.",
               member.span, "It is declared here.", accessHint(cx, *owner));
}

}  // namespace playground::semantics
