// Names of several parts, such as `List<int>::Node::count`.
#include "program/roles.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

LookupResult lookUpPart(Context& cx, Scope* qualifier, const ast::NamePart& part, LookupFilter filter) {
  return qualifier != nullptr ? lookUpIn(cx, *qualifier, part.identifier, part.span, filter)
                              : lookUp(cx, part.identifier, part.span, filter);
}

Scope* insideOf(Entity& entity, const ast::NamePart& part) {
  if (entity.kind == EntityKind::Namespace) return entity.scope;
  if (entity.kind == EntityKind::Template) {
    fail("invalid", part.span, quote(part.identifier) + " is a template, so it needs its arguments in `<>` here.");
  }
  if (entity.isType() && entity.type->isClass()) return entity.type->record->scope;
  if (entity.isType() && entity.type->isEnum()) return entity.type->enumeration->scope;
  fail("invalid", part.span,
       (entity.isType() ? quote(entity.type) : quote(part.identifier)) + " is not a class, so `::` cannot follow it.");
}

}  // namespace

Scope* scopeOfParts(Context& cx, const ast::QualifiedName& name, std::size_t count) {
  Scope* scope = name.isGlobal ? cx.global : nullptr;
  for (const ast::NamePart& part : std::span(name.parts).first(count)) {
    if (part.conversionType != nullptr) {
      Entity alias{.type = resolveType(cx, *part.conversionType)};
      scope = insideOf(alias, part);
      continue;
    }
    LookupResult found = lookUpPart(cx, scope, part, LookupFilter::TypeOrScope);
    if (found.isEmpty()) found = lookUpPart(cx, scope, part, LookupFilter::Anything);
    if (found.isEmpty()) failUnknown(cx, scope, part);
    settleName(cx, found, part);
    scope = insideOf(found.first(), part);
  }
  return scope;
}

Scope* qualifierOf(Context& cx, const ast::QualifiedName& name) {
  return scopeOfParts(cx, name, name.parts.size() - 1);
}

Scope* homeOfDefinition(Context& cx, const ast::QualifiedName& name) {
  const ScopedValue openToAll(cx.checksAccess, false);
  return qualifierOf(cx, name);
}

LookupResult lookUpName(Context& cx, const ast::QualifiedName& name, LookupFilter filter) {
  return lookUpPart(cx, qualifierOf(cx, name), name.parts.back(), filter);
}

void settleName(Context& cx, LookupResult& found, const ast::NamePart& part) {
  Entity& entity = found.first();
  if (entity.kind == EntityKind::Function) return;
  refuseIfUnsupported(entity, part.span);
  if (entity.kind == EntityKind::Pack) {
    fail("invalid", part.span, quote(part.identifier) + " is a pack, so it must be expanded with `...`.");
  }
  // A field's access depends on the object that it is reached through.
  if (entity.kind != EntityKind::Field) checkAccess(cx, entity, found.namingClass, part.span);
  if (!part.arguments) return;
  Template* pattern = templateOf(entity);
  if (pattern == nullptr)
    fail("invalid", part.span, quote(part.identifier) + " is not a template, so it takes no `<>`.");
  found.entities = {&instantiate(cx, *pattern, resolveArguments(cx, *part.arguments, part.span), part.span)};
}

LookupResult resolveName(Context& cx, const ast::QualifiedName& name, LookupFilter filter) {
  Scope* qualifier = qualifierOf(cx, name);
  const ast::NamePart& last = name.parts.back();
  LookupResult found = lookUpPart(cx, qualifier, last, filter);
  if (found.isEmpty() && filter != LookupFilter::Anything)
    found = lookUpPart(cx, qualifier, last, LookupFilter::Anything);
  if (found.isEmpty()) failUnknown(cx, qualifier, last, filter == LookupFilter::TypeOrScope);
  settleName(cx, found, last);
  return found;
}

void refuseIfUnsupported(const Entity& entity, Span span) {
  if (entity.role == role::kUnsupported) refuse(span, quote(entity));
}

}  // namespace playground::semantics
