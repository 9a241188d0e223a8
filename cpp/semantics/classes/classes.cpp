// Declaring and defining classes. Those of templates and of the library are defined when first needed.
#include "semantics/classes/classes.h"

#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

Class* classIn(const Scope& home, Name name) {
  for (Entity* entity : membersNamed(home, name)) {
    if (entity->kind == EntityKind::Class && entity->home == &home) return entity->as<Class>();
  }
  return nullptr;
}

void declareFriendClass(Context& cx, const Source& source) {
  const ast::QualifiedName& name = source.as<ast::Class>().name;
  const ast::NamePart& last = name.parts.back();
  Class& record = *cx.scope->record;
  Scope& home = *enclosingNamespace(cx.scope);
  if (name.parts.size() == 1 && lookUpName(cx, name, LookupFilter::TypeOrScope).isEmpty()) {
    if (source.header != nullptr) {
      declareTemplate(cx, {source.declaration, &home, source.header}, last, home, false);
    } else {
      declareName(home, newClass(cx, last.identifier, last.span, &home));
    }
  }
  Entity& entity = resolveName(cx, name, LookupFilter::TypeOrScope).first();
  cx.templatesMayHaveAccess |= last.span.isUser() && templateOf(entity) != nullptr;
  const Template* pattern = templateOf(entity);
  const bool isAlike = source.header != nullptr ? pattern != nullptr && pattern->source.header->parameters.size() ==
                                                                            source.header->parameters.size()
                                                : entity.kind != EntityKind::Template;
  if (!isAlike) {
    failWithNote("invalid", last.span, quote(last.identifier) + " has other template parameters than this friend.",
                 entity.span, "It is declared here.",
                 "To befriend all of a template, repeat its `template <...>` with other names.");
  }
  if (source.header != nullptr) record.friends.push_back(templateOf(entity));
  if (source.header == nullptr && entity.isType() && entity.type->isClass())
    record.friends.push_back(entity.type->record);
}

bool isTemplateParameter(const Scope* scope, Name name) {
  for (; scope->kind != ScopeKind::Namespace; scope = scope->parent) {
    if (!membersNamed(*scope, name).empty()) return scope->kind == ScopeKind::Template;
  }
  return false;
}

void addBase(Context& cx, Class& record, const ast::Base& written) {
  const Span span = written.type->span;
  const Type* type = resolveType(cx, *written.type);
  if (!type->isClass()) fail("invalid", span, quote(type) + " is not a class, so nothing can inherit from it.");
  requireComplete(cx, type, span);
  if (type->record->definition && type->record->definition.as<ast::Class>().isUnion)
    fail("invalid", span, quote(type) + " is a union, so nothing can inherit from it.");
  if (isStdClass(type, "streambuf")) refuse(span, "a stream buffer of the program's own");
  if (type->record->isFinal) fail("invalid", span, quote(type) + " is `final`, so nothing can inherit from it.");
  if (std::ranges::count(record.bases, type->record, &Base::record) > 0)
    fail("invalid", span, quote(type) + " is already a base of this class.");
  const bool isDependent =
      mentions(*written.type, [&](Name name) { return isTemplateParameter(record.scope->parent, name); });
  record.bases.push_back({type->record, written.access, isDependent, written.isVirtual});
  const auto addVirtual = [&](Base base) {
    if (written.access != ast::Access::Public) base.access = written.access;
    const auto known = std::ranges::find(record.virtualBases, base.record, &Base::record);
    if (known == record.virtualBases.end()) return record.virtualBases.push_back(base);
    known->access = std::min(known->access, base.access);
  };
  for (const Base& inherited : type->record->virtualBases) addVirtual(inherited);
  if (written.isVirtual) addVirtual(record.bases.back());
}

// A member that `using` brings in gives way to one of the class's own with the same parameters.
void hideUsingDeclarations(Context& cx, Class& record) {
  for (Function* own : record.methods) {
    const auto named = record.scope->members.find(own->name);
    if (named == record.scope->members.end() || own->isTemplate()) continue;
    std::erase_if(named->second, [&](Entity* entity) {
      auto* other = entity->as<Function>();
      return other != nullptr && other->home != record.scope && !other->isTemplate() &&
             other->isConst == own->isConst && haveSameParameters(cx, *own, *other);
    });
  }
}

// Makes the fields from `first` on share their storage. No active member is tracked, so each must be trivial.
void unite(Context& cx, Class& record, std::size_t first) {
  for (Field* field : std::span(record.fields).subspan(first)) {
    field->sharesWith = record.fields[first];
    const Class* part = field->type->innermostElement()->record;
    const auto isPlain = [&](Function* method) {
      return (method->purpose != Purpose::Constructor && method->copyOrMove == CopyOrMove::None) ||
             isTrivial(cx, *method);
    };
    if (part != nullptr && (!part->hasTrivialDestructor || !std::ranges::all_of(part->methods, isPlain)))
      refuse(field->span, "a union whose member has a constructor or a destructor");
  }
}

void declareAnonymousUnion(Context& cx, const ast::Declaration& declaration) {
  Class& record = *cx.scope->record;
  const std::size_t first = record.fields.size();
  for (const ast::Declaration* member : std::get<ast::Class>(declaration.form).members) {
    const auto* inner = std::get_if<ast::Class>(&member->form);
    if (inner != nullptr && inner->isAnonymous) refuse(member->span, "an anonymous union directly inside another");
    declare(cx, *member);
  }
  for (Field* field : std::span(record.fields).subspan(first)) field->access = declaration.access;
  unite(cx, record, first);
}

void defineClass(Context& cx, Class& record) {
  const auto& written = record.definition.as<ast::Class>();
  const NestingGuard nesting(cx.depth, record.span, "Classes and templates");
  record.progress = Progress::Begun;
  record.isFinal = written.isFinal;
  record.span = written.name.parts.back().span;
  record.role = record.definition.declaration->role;
  record.scope->parent = record.definition.scope;
  {
    const ScopedValue open(cx.openClasses, cx.openClasses + 1);
    const ScopedValue scope(cx.scope, record.scope);
    record.alignment = alignmentAsked(cx, *record.definition.declaration);
    for (const ast::Base& base : written.bases)
      expand(cx, base.expansion, base.type->span, [&] { addBase(cx, record, base); });
    // The injected class name: inside the class, its own name is a public member.
    addMember(*record.scope, record.name, record);
    record.madePublic.push_back(&record);
    for (const ast::Declaration* member : written.members) declare(cx, *member);
    if (written.isUnion) unite(cx, record, 0);
    hideUsingDeclarations(cx, record);
    closeClass(cx, record);
  }
  if (record.primary != nullptr) addOutsideMembers(cx, record);
}

}  // namespace

Class& newClass(Context& cx, Name name, Span span, Scope* home, int depth) {
  auto* record = newEntity<Class>(cx, name, span, home);
  record->type = cx.types.create({.kind = TypeKind::Class, .depth = depth, .record = record});
  record->scope = newScope(cx, ScopeKind::Class, home);
  record->scope->record = record;
  return *record;
}

void declareClass(Context& cx, const Source& source) {
  if (source.declaration->specifiers.isFriend) return declareFriendClass(cx, source);
  const auto& written = source.as<ast::Class>();
  if (written.isAnonymous) return declareAnonymousUnion(cx, *source.declaration);
  const ast::NamePart& name = written.name.parts.back();
  Scope* qualifier = homeOfDefinition(cx, written.name);
  if (qualifier != nullptr && qualifier->record != nullptr) complete(cx, *qualifier->record);
  Scope& home = qualifier != nullptr ? *qualifier : *cx.scope;
  const Source definition{source.declaration, qualifier != nullptr ? reenter(cx, home) : cx.scope, source.header};
  if (source.header != nullptr) return declareTemplate(cx, definition, name, home, written.isDefinition);
  if (name.arguments) {
    fail("invalid", name.span, "A specialisation of " + quote(name.identifier) + " begins with `template <>`.",
         "If this is meant as the template itself, remove the `<...>` after its name.");
  }

  Class* record = classIn(home, name.identifier);
  if (record == nullptr) {
    if (qualifier != nullptr) failUnknown(cx, qualifier, name);
    record = &newClass(cx, name.identifier, name.span, &home);
    describeEntity(*record, *source.declaration);
    declareName(home, *record);
  }
  if (!written.isDefinition) return;
  if (record->definition) {
    failWithNote("redefinition", name.span, quote(*record) + " is already defined.", record->span,
                 "The first definition is here.");
  }
  record->definition = definition;
  record->span = name.span;
  if (isOnDemand(definition.scope, name.span)) return;

  const std::size_t earlierChecks = cx.deferredChecks.size();
  defineClass(cx, *record);
  if (cx.openClasses == 0) runDeferredChecks(cx, earlierChecks);
}

bool complete(Context& cx, Class& record) {
  if (record.progress != Progress::NotBegun) return record.progress == Progress::Done;
  if (record.primary != nullptr) {
    const Source chosen = chooseDefinition(cx, *record.primary, record.arguments, cx.userSite);
    if (!chosen.as<ast::Class>().isDefinition) return false;
    record.isSpecialized = chosen.declaration != record.primary->source.declaration;
    record.definition = chosen;
  }
  if (!record.definition) return false;
  const std::size_t earlierChecks = cx.deferredChecks.size();
  const ScopedValue sameDepth(cx.depth, cx.depth - 1);  // defineClass counts this level
  const DefinitionContext definitionContext(cx, record.scope, nullptr);
  defineClass(cx, record);
  // An explicit specialisation's members wait until they are used, like a template's.
  cx.deferredChecks.resize(earlierChecks);
  return true;
}

void declareField(Context& cx, const ast::Declaration& declaration) {
  const auto& written = std::get<ast::Variable>(declaration.form);
  Class& record = *cx.scope->record;
  auto* field = newEntity<Field>(cx, written.name.parts.back().identifier, written.name.span, cx.scope);
  describeEntity(*field, declaration);
  field->type = resolveType(cx, *written.type);
  field->isMutable = declaration.specifiers.isMutable;
  field->isManual = declaration.isManual;
  field->alignment = alignmentAsked(cx, declaration);
  if (written.initializer.style != ast::InitializerStyle::None) field->initializer = &written.initializer;
  if (field->type->length == kUnknownLength) refuse(field->span, "an array member without a length");
  requireObjectType(cx, field->type, field->span);
  declareName(*cx.scope, *field);
  record.fields.push_back(field);
  if (field->initializer == nullptr || isOnDemand(cx.scope, field->span)) return;
  // Every constructor may give the field another value, and the default must still make sense.
  whenClassesAreComplete(cx, [&cx, &record, field] {
    const Value object = lvalue(record.type, addressNode(cx, ir::Op::This), {});
    const ScopedValue built(cx.aggregateBeingBuilt, &object);
    const ScopedValue unevaluated(cx.isEvaluated, false);
    const ScopedValue site(cx.userSite, field->span);
    defaultMemberInitializer(cx, *field);
  });
}

void addMethod(Class& record, Function& function) {
  record.methods.push_back(&function);
  if (function.purpose == Purpose::Constructor) return record.constructors.push_back(&function);
  if (function.purpose == Purpose::Destructor) {
    record.destructor = &function;
    return;
  }
  if (function.purpose == Purpose::Conversion) record.conversions.push_back(&function);
  declareName(*record.scope, function);
}

void closeClass(Context& cx, Class& record) {
  addImplicitMembers(cx, record);
  addDeletingMember(cx, record);
  choosePrimaryBase(record);
  assignSlots(cx, record);
  const auto isPublic = [](const auto& part) { return part == ast::Access::Public; };
  record.isAggregate =
      !record.isLambda && !record.hasTable() && record.inheritsConstructorsFrom.empty() &&
      std::ranges::none_of(record.constructors, [](const Function* one) { return bool(one->source); }) &&
      std::ranges::all_of(record.bases, isPublic, &Base::access) &&
      std::ranges::all_of(record.fields, isPublic, &Field::access);
  const Function& destructor = *record.destructor;
  record.hasTrivialDestructor =
      !destructor.isUserProvided && !destructor.isVirtual() &&
      std::ranges::all_of(record.bases, [](const Base& base) { return base.record->hasTrivialDestructor; }) &&
      std::ranges::none_of(record.fields,
                           [](const Field* field) { return !field->isManual && needsDestruction(field->type); });
  layOut(record);
  checkFinalOverriders(cx, record);
  record.progress = Progress::Done;
}

}  // namespace playground::semantics
