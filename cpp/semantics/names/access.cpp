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

// Of several, the one with the fewest steps that are not public, and then the first.
BasePath anyPathToBase(Class& derived, const Class& base) {
  const auto barriersOn = [](const BasePath& path) {
    return std::ranges::count_if(path, [](const auto& step) { return step.second->access != ast::Access::Public; });
  };
  BasePath best;
  for (const Base& direct : derived.bases) {
    if (distanceToBase(*direct.record, base) < 0) continue;
    BasePath path = anyPathToBase(*direct.record, base);
    path.emplace(path.begin(), &derived, &direct);
    if (best.empty() || barriersOn(path) < barriersOn(best)) best = std::move(path);
  }
  return best;
}

int countOutsideVirtualBases(const Class& derived, const Class& base) {
  int count = &derived == &base ? 1 : 0;
  for (const Base& direct : derived.bases)
    count += direct.isVirtual ? 0 : countOutsideVirtualBases(*direct.record, base);
  return count;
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

int countBases(const Class& derived, const Class& base) {
  int count = countOutsideVirtualBases(derived, base);
  for (const Base& shared : derived.virtualBases) count += countOutsideVirtualBases(*shared.record, base);
  return count;
}

BasePath pathToBase(Class& derived, const Class& base, Span span) {
  if (countBases(derived, base) > 1) {
    fail("ambiguous", span,
         quote(derived) + " contains more than one " + quote(base) + ", and this does not say which.",
         "To share one, each class that derives from it directly must do so with `virtual`.");
  }
  return anyPathToBase(derived, base);
}

std::int64_t offsetOfBase(Class& derived, const Class& base, Span span) {
  std::int64_t offset = 0;
  for (const auto& [record, step] : pathToBase(derived, base, span)) {
    if (step->isVirtual) {
      fail("invalid", span,
           quote(*step->record) + " is a virtual base of " + quote(derived) +
               ", so only the run can tell how far apart they lie.",
           "To get from a virtual base to the object, use `dynamic_cast` or `std::dynamic_pointer_cast`.");
    }
    offset += step->offset;
  }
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
