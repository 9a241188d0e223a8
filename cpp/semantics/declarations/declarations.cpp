// Sends each declaration to its handler, and handles those that only introduce a name.
#include "semantics/declarations/declarations.h"

#include "semantics/classes/classes.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

void declareNamespace(Context& cx, const ast::Namespace& written, Span span) {
  const Name key = written.name.empty() ? "(unnamed)" : written.name;
  const Entities& earlier = membersNamed(*cx.scope, key);
  Entity* entity = earlier.empty() ? nullptr : earlier[0];
  if (entity == nullptr || entity->kind != EntityKind::Namespace) {
    entity = newEntity<Entity>(cx, key, span, cx.scope);
    entity->kind = EntityKind::Namespace;
    entity->scope = newScope(cx, ScopeKind::Namespace, cx.scope);
    entity->scope->name = written.name;
    entity->scope->isInline = written.isInline;
    declareName(*cx.scope, *entity);
    if (written.name.empty() || written.isInline) cx.scope->usedNamespaces.push_back(entity->scope);
  }
  const ScopedValue scope(cx.scope, entity->scope);
  for (const ast::Declaration* member : written.members) declare(cx, *member);
}

Entity& namespaceNamed(Context& cx, const ast::QualifiedName& name) {
  Entity& entity = resolveName(cx, name, LookupFilter::TypeOrScope).first();
  if (entity.kind != EntityKind::Namespace) fail("invalid", name.span, quote(entity.name) + " is not a namespace.");
  return entity;
}

void useAllNames(Context& cx, const ast::QualifiedName& name) {
  const Entity& entity = resolveName(cx, name, LookupFilter::TypeOrScope).first();
  if (!entity.isType() || !entity.type->isEnum())
    return cx.scope->usedNamespaces.push_back(namespaceNamed(cx, name).scope);
  for (const auto& [identifier, constants] : entity.type->enumeration->scope->members)
    declareName(*cx.scope, *constants[0]);
}

void declareAlias(Context& cx, const Source& source) {
  const auto& written = source.as<ast::Alias>();
  if (source.header != nullptr) return declareTemplate(cx, source, written.name, *cx.scope, true);
  auto* alias = newEntity<Entity>(cx, written.name.identifier, written.name.span, cx.scope);
  describeEntity(*alias, *source.declaration);
  alias->type = resolveType(cx, *written.type);
  declareName(*cx.scope, *alias);
}

void declareUsing(Context& cx, Scope& home, const ast::QualifiedName& name, ast::Access access) {
  Scope* qualifier = qualifierOf(cx, name);
  const ast::NamePart& last = name.parts.back();
  if (qualifier == nullptr)
    fail("invalid", name.span, "`using` needs a name with `::` in it, or `namespace` before it.");
  Class* record = home.record;
  if (record != nullptr && qualifier->record != nullptr && name.parts.size() > 1 &&
      (last.identifier == qualifier->record->name || last.identifier == name.parts.end()[-2].identifier)) {
    return record->inheritsConstructorsFrom.push_back(qualifier->record);
  }
  const bool isFromBase =
      record != nullptr && qualifier->record != nullptr && distanceToBase(*record, *qualifier->record) > 0;
  if (qualifier->kind != ScopeKind::Enum && !isFromBase && (record != nullptr || qualifier->record != nullptr)) {
    fail("invalid", name.span,
         record != nullptr ? "Inside a class, `using` can bring in only a member of one of its bases."
                           : "Outside a class, `using` cannot bring in a class's member.",
         "For a type, write `using " + std::string(last.identifier) + " = ...;`.");
  }
  const LookupResult found = lookUpIn(cx, *qualifier, last.identifier, last.span);
  if (found.isEmpty()) failUnknown(cx, qualifier, last);
  for (Entity* entity : found.entities) {
    if (!contains(membersNamed(home, last.identifier), entity)) addMember(home, last.identifier, *entity);
    if (record != nullptr && access == ast::Access::Public) record->madePublic.push_back(entity);
  }
}

void checkStaticAssert(Context& cx, const ast::StaticAssert& assertion, Span span) {
  if (checkConstantCondition(cx, *assertion.condition, "The condition of a `static_assert`")) return;
  const std::string lead = span.isUser() ? "This `static_assert` fails" : "The library does not allow this";
  fail("static-assert", span, lead + (assertion.message.empty() ? "" : ": " + assertion.message) + ".");
}

void declareVariable(Context& cx, const Source& source) {
  const ast::Declaration& declaration = *source.declaration;
  const auto& written = source.as<ast::Variable>();
  if (!written.bindings.empty()) refuse(declaration.span, "structured bindings outside a function");
  if (declareOutsideMember(cx, source, written.name)) return;
  if (source.header != nullptr && (written.name.parts.size() == 1 || written.name.parts.back().arguments)) {
    Scope* qualifier = qualifierOf(cx, written.name);
    return declareTemplate(cx, source, written.name.parts.back(), qualifier != nullptr ? *qualifier : *cx.scope, true);
  }
  if (cx.scope->record != nullptr && !declaration.specifiers.isStatic) return declareField(cx, declaration);
  declareStatic(cx, declaration);
}

// In `Node* List::find()`, the class's names are in scope only from `List::` on.
void requireVisibleOutside(Context& cx, const ast::Declaration& declaration) {
  const ast::QualifiedName* name = nameOfOutsideDefinition(declaration);
  const ast::Type* type = name != nullptr ? typeBeforeName(declaration) : nullptr;
  if (type == nullptr) return;
  Scope* home = homeOfDefinition(cx, *name);
  mentions(*type, [&](Name used) {
    const bool isOnlyInside =
        lookUp(cx, used, type->span).isEmpty() && !lookUpIn(cx, *home, used, type->span).isEmpty();
    if (!isOnlyInside) return false;
    const std::string qualifier = home->record != nullptr ? nameOf(*home->record) : std::string(home->name);
    fail("unknown-name", type->span, quote(used) + " is not declared here, before " + quote(qualifier + "::") + ".",
         "Write " + quote(qualifier + "::" + std::string(used)) + ".");
  });
}

}  // namespace

void declare(Context& cx, const ast::Declaration& declaration, std::size_t boundHeaders) {
  const Span outer = setUserSite(cx, declaration.span);
  const Source source{&declaration, cx.scope,
                      boundHeaders < declaration.templates.size() ? &declaration.templates[boundHeaders] : nullptr};
  const auto& form = declaration.form;
  const bool isCheckedHere = !isOnDemand(cx.scope, declaration.span);
  if (isCheckedHere && declaration.templates.empty() && !declaration.isInstantiation)
    requireVisibleOutside(cx, declaration);
  if (declaration.isInstantiation) {
    instantiateExplicitly(cx, source);
  } else if (const auto* function = std::get_if<ast::Function>(&form)) {
    if (function->isGuide) return declareGuide(cx, source);
    if (declaration.specifiers.isFriend || !declareOutsideMember(cx, source, function->name))
      declareFunction(cx, source);
  } else if (std::holds_alternative<ast::Variable>(form)) {
    declareVariable(cx, source);
  } else if (const auto* record = std::get_if<ast::Class>(&form)) {
    if (declaration.specifiers.isFriend || !declareOutsideMember(cx, source, record->name)) declareClass(cx, source);
  } else if (std::holds_alternative<ast::Enum>(form)) {
    declareEnum(cx, declaration);
  } else if (std::holds_alternative<ast::Alias>(form)) {
    declareAlias(cx, source);
  } else if (const auto* space = std::get_if<ast::Namespace>(&form)) {
    declareNamespace(cx, *space, declaration.span);
  } else if (const auto* alias = std::get_if<ast::NamespaceAlias>(&form)) {
    addMember(*cx.scope, alias->name, namespaceNamed(cx, alias->target));
  } else if (const auto* directive = std::get_if<ast::UsingDirective>(&form)) {
    // `using namespace std;` needs no header, as compilers know the name.
    if (directive->target.parts.back().identifier == "std" && lookUpName(cx, directive->target).isEmpty()) {
      const ScopedValue scope(cx.scope, cx.global);
      declareNamespace(cx, {.name = "std"}, {});
    }
    useAllNames(cx, directive->target);
  } else if (const auto* used = std::get_if<ast::UsingDeclaration>(&form)) {
    expand(cx, used->expansion, declaration.span,
           [&] { declareUsing(cx, *source.scope, used->target, declaration.access); });
  } else {
    checkStaticAssert(cx, std::get<ast::StaticAssert>(form), declaration.span);
  }
  if (isCheckedHere && !declaration.templates.empty()) checkTemplateDefinition(cx, declaration);
  cx.userSite = outer;
}

const ast::QualifiedName* nameOfOutsideDefinition(const ast::Declaration& declaration) {
  const ast::QualifiedName* name = qualifiedNameOf(declaration);
  return name != nullptr && name->parts.size() > 1 && !declaration.specifiers.isFriend ? name : nullptr;
}

const ast::Type* typeBeforeName(const ast::Declaration& declaration) {
  const auto* function = std::get_if<ast::Function>(&declaration.form);
  const auto* variable = std::get_if<ast::Variable>(&declaration.form);
  if (function != nullptr) return function->type.hasTrailingResult ? nullptr : function->type.result;
  const ast::Type* type = variable != nullptr ? variable->type : nullptr;
  while (type != nullptr && std::holds_alternative<ast::ArrayType>(type->form))
    type = std::get<ast::ArrayType>(type->form).element;
  return type;
}

void describeEntity(Entity& entity, const ast::Declaration& declaration) {
  entity.access = declaration.access;
  entity.role = declaration.role;
}

Scope* reenter(Context& cx, Scope& home) {
  if (cx.scope->kind != ScopeKind::Template) return &home;
  Scope* scope = newScope(cx, ScopeKind::Template, &home);
  for (const Scope* bound = cx.scope; bound->kind == ScopeKind::Template; bound = bound->parent) {
    scope->members.insert(bound->members.begin(), bound->members.end());
  }
  return scope;
}

bool isInTemplate(const Scope* scope) {
  for (; scope != nullptr; scope = scope->parent) {
    if (scope->kind == ScopeKind::Template) return true;
  }
  return false;
}

void requireSpecializationHeader(const Scope& qualifier, const ast::Declaration& declaration, Span name) {
  const Class* record = qualifier.record;
  if (record == nullptr || record->primary == nullptr || record->isSpecialized || !declaration.templates.empty())
    return;
  fail("invalid", name, "This defines a member for " + quote(*record) + " alone.",
       "If that is meant, write `template <>` before it.");
}

bool isFullSpecialization(const ast::Declaration& declaration) {
  return declaration.span.isUser() && !declaration.templates.empty() && declaration.templates.back().parameters.empty();
}

bool isOnDemand(const Scope* scope, Span span) { return !span.isUser() || isInTemplate(scope); }

}  // namespace playground::semantics
