// The declarations of a template, where it is defined. A class in one becomes an outline: a scope of its members.
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"
#include "semantics/templates/template_checker.h"

namespace playground::semantics {
namespace {

Dependent* dependentIn(const Scope& scope, Name name) {
  const Entities& found = membersNamed(scope, name);
  return found.empty() ? nullptr : found[0]->as<Dependent>();
}

// Of a member function that is defined outside its class. An instance goes on to compare the parameters' types.
void requireDeclarationIn(const ast::Class& record, const ast::Function& definition) {
  const ast::NamePart& name = definition.name.parts.back();
  const ast::Function* namesake = nullptr;
  std::vector<const ast::Function*> matches;
  for (const ast::Declaration* member : record.members) {
    const auto* function = std::get_if<ast::Function>(&member->form);
    if (function == nullptr || function->name.parts.back().identifier != name.identifier) continue;
    namesake = function;
    if (function->type.isConst == definition.type.isConst &&
        function->type.parameters.size() == definition.type.parameters.size())
      matches.push_back(function);
  }
  if (matches.empty()) {
    failWithNote("no-match", name.span, quote(name.identifier) + " does not match any declaration in its class.",
                 namesake != nullptr ? namesake->name.span : Span{},
                 "This one has other parameters, or differs in `const`.");
  }
  if (std::ranges::all_of(matches, &ast::Function::body)) {
    failWithNote("redefinition", name.span, quote(name.identifier) + " is already defined.", matches[0]->name.span,
                 "The first definition is here.");
  }
}

}  // namespace

void TemplateChecker::declareIn(Scope& home, Entity& entity) {
  for (const Scope* scope = &home; scope->kind != ScopeKind::Namespace; scope = scope->parent) {
    const Entities& found = membersNamed(*scope, entity.name);
    if (scope->kind != ScopeKind::Template || found.empty()) continue;
    failWithNote("redefinition", entity.span, quote(entity.name) + " is already the name of a template's parameter.",
                 found[0]->span, "The parameter is declared here.", "Give this one another name.");
  }
  // The ordinary checker has already declared what is at file scope.
  if (home.kind != ScopeKind::Namespace && home.kind != ScopeKind::Class) declareName(home, entity);
}

Dependent& TemplateChecker::declareDependent(Scope& home, Name name, Span span, Use use) {
  // Overloads, a forward-declared class, or one that a typedef or a variable is named after.
  Dependent* earlier = home.kind == ScopeKind::Template ? nullptr : dependentIn(home, name);
  if (earlier != nullptr && (home.kind == ScopeKind::Outline || earlier->use != Use::Value)) {
    if (earlier->use != use) earlier->use = Use::Either;
    return *earlier;
  }
  auto* entity = newEntity<Dependent>(cx_, name, span, &home);
  entity->use = use;
  declareIn(home, *entity);
  return *entity;
}

// Null if its type is dependent.
Variable* TemplateChecker::declareValue(Scope& home, Name name, Span span, const ast::Type& written, Typename keyword) {
  auto [type, isOpaque] = checkType(written, keyword);
  if (type == nullptr) {
    Dependent& value = declareDependent(home, name, span, Use::Value);
    value.isOpaque = isOpaque;
    value.isPointer = std::holds_alternative<ast::PointerType>(written.form);
    return nullptr;
  }
  if (home.kind == ScopeKind::Function && (type->isArray() || type->isFunction())) type = cx_.types.decayed(type);
  Variable& variable = addLocal(cx_, name, span, type, ir::LocalKind::Variable);
  declareIn(home, variable);
  return &variable;
}

void TemplateChecker::declareTemplateParameters(const ast::Declaration& declaration) {
  using Kind = ast::TemplateParameterKind;
  if (declaration.templates.empty()) return;
  cx_.scope = newScope(cx_, ScopeKind::Template, cx_.scope);
  for (const ast::TemplateHeader& header : declaration.templates) {
    for (const ast::TemplateParameter& parameter : header.parameters) {
      hasParameters_ = true;
      if (parameter.valueType != nullptr) checkType(*parameter.valueType);
      if (parameter.defaultArgument) scanArguments({.arguments = std::vector{*parameter.defaultArgument}});
      const bool isValue = parameter.kind == Kind::Value;
      declareDependent(*cx_.scope, parameter.name, parameter.span, isValue ? Use::Value : Use::Type).isOpaque =
          !isValue;
    }
  }
}

// For `List<T>::Node::next`, puts the members of those classes in scope. Returns the innermost's outline, null if it is
// a real class, and nothing if a specialisation may be meant.
std::optional<Dependent*> TemplateChecker::enterQualifier(const ast::QualifiedName& name) {
  const auto isIndependent = [&](const ast::NamePart& part) { return !scanArguments(part); };
  const auto parts = std::span(name.parts).first(name.parts.size() - 1);
  const auto first = static_cast<std::size_t>(std::ranges::find_if_not(parts, isIndependent) - parts.begin());
  Scope* known = scopeOfParts(cx_, name, first);
  Scope& parameters = *cx_.scope;
  if (known != nullptr) parameters.parent = known;
  if (first == parts.size()) return nullptr;

  current_ = templateOf(lookUp(cx_, parts[first].identifier, parts[first].span, LookupFilter::TypeOrScope).first());
  const auto isPartial = [](const Source& one) { return !one.header->parameters.empty(); };
  Dependent* outline = std::ranges::any_of(current_->specializations, isPartial) ? nullptr : current_->outline;
  for (std::size_t next = first + 1; outline != nullptr && outline->scope != nullptr; ++next) {
    const auto scope = cx_.arena.make(*outline->scope);
    scope->parent = std::exchange(cx_.scope, scope);
    const ast::NamePart& part = name.parts[next];
    if (part.isIdentifier() && part.identifier != outline->name && membersNamed(*scope, part.identifier).empty()) {
      fail("unknown-name", part.span, quote(outline->name) + " has no member named " + quote(part.identifier) + ".",
           part.span.isUser() ? similarNameHint(cx_, {part.identifier, part.span, scope, false}) : Hint{});
    }
    if (next == parts.size()) return outline;
    outline = dependentIn(*scope, part.identifier);
  }
  return std::nullopt;
}

void TemplateChecker::addBase(const ast::Type& base, Scope& members) {
  const auto* named = std::get_if<ast::NamedType>(&base.form);
  const Dependent* outline = named != nullptr ? findDependent(named->name.parts[0].identifier) : nullptr;
  // A class that is itself part of the template, as with `struct Leaf : Node` in a tree, is taken on trust.
  if (outline != nullptr && outline->scope != nullptr) {
    for (const auto& [name, entities] : outline->scope->members) declareDependent(members, name, {}, Use::Either);
  }
  const Type* type = checkType(base).type;
  if (type == nullptr || !type->isClass()) return;
  requireComplete(cx_, type, base.span);
  cx_.templatesMayHaveAccess = true;
  std::vector<const Class*> pending{type->record};
  for (std::size_t i = 0; i < pending.size(); ++i) {
    for (const auto& [name, entities] : pending[i]->scope->members) {
      if (name.starts_with("operator") || !membersNamed(members, name).empty()) continue;
      addMember(members, name,
                needsObject(*entities[0]) ? *newEntity<Dependent>(cx_, name, {}, &members) : *entities[0]);
    }
    for (const Base& further : pending[i]->bases) pending.push_back(further.record);
  }
}

void TemplateChecker::checkClass(const ast::Declaration& declaration, Dependent& outline, Work* later) {
  const auto& written = std::get<ast::Class>(declaration.form);
  Scope& inherited = *newScope(cx_, ScopeKind::Outline, cx_.scope);
  for (const ast::Base& base : written.bases) addBase(*base.type, inherited);
  outline.scope = newScope(cx_, ScopeKind::Outline, &inherited);
  outline.definition = &written;
  addMember(*outline.scope, outline.name, outline);
  declareDependent(*outline.scope, "this", outline.span, Use::Value);
  Work bodies;
  {
    const ScopedValue scope(cx_.scope, outline.scope);
    for (const ast::Declaration* member : written.members)
      checkDeclaration(*member, &outline, later != nullptr ? later : &bodies);
  }
  // A member that is defined outside the class finds all in one scope.
  outline.scope->members.insert(inherited.members.begin(), inherited.members.end());
  for (const auto& work : bodies) work();
}

void TemplateChecker::checkBody(const ast::Declaration& declaration, const Dependent* owner) {
  const auto& function = std::get<ast::Function>(declaration.form);
  for (const ast::Parameter& parameter : function.type.parameters) check(parameter.defaultValue);
  if (function.body == nullptr) return;
  // In a member template of a real class, `this` is independent.
  Function* member = cx_.function;
  Scope* outer = cx_.scope->parent;
  if (outer->record != nullptr && cx_.scope->kind == ScopeKind::Template && !declaration.specifiers.isFriend) {
    member = newEntity<Function>(cx_, function.name.parts.back().identifier, function.name.span, outer);
    member->hasThis = !declaration.specifiers.isStatic;
    member->isConst = function.type.isConst;
  }
  const ScopedValue current(cx_.function, member);
  const auto object = openScope();
  for (const Variable* field : owner != nullptr && function.type.isConst ? owner->fields : std::vector<Variable*>{}) {
    const Type* type = cx_.types.constIf(true, field->type);
    addMember(*cx_.scope, field->name, addLocal(cx_, field->name, field->span, type, ir::LocalKind::Variable));
  }
  const auto parameters = openScope(ScopeKind::Function);
  for (const ast::MemberInitializer& initializer : function.initializers) scanName(initializer.name, Use::Either);
  for (const ast::Parameter& parameter : function.type.parameters)
    declareValue(*cx_.scope, parameter.name, parameter.span, *parameter.type);
  for (const ast::MemberInitializer& initializer : function.initializers)
    scanOperands(initializer.initializer.arguments, true);
  const ast::Type* written = writtenResult(function);
  const ScopedValue result(result_, written != nullptr ? checkType(*written).type : nullptr);
  checkScoped(function.body);
}

void TemplateChecker::checkFunction(const ast::Declaration& declaration, const Dependent* owner, Work* later) {
  const auto& function = std::get<ast::Function>(declaration.form);
  const bool isFree = cx_.scope->kind == ScopeKind::Template && cx_.scope->parent->kind == ScopeKind::Namespace &&
                      function.name.parts.size() == 1;
  scanParameters(function.type, isFree ? Typename::Required : Typename::Optional);
  if (later == nullptr) return checkBody(declaration, owner);
  later->push_back([this, &declaration, owner, home = cx_.scope] {
    const ScopedValue scope(cx_.scope, home);
    checkBody(declaration, declaration.specifiers.isFriend ? nullptr : owner);
  });
}

// `type` is null if it is dependent.
void TemplateChecker::checkInitializer(const Type* type, const ast::Initializer& initializer, Span span,
                                       Variable* variable) {
  if (scanOperands(initializer.arguments, type == nullptr)) return;
  attempt([&] {
    ir::Node* node = initialize(cx_, type, initializer.style, checkArguments(cx_, initializer.arguments), span);
    if (variable != nullptr && node != nullptr) noteConstant(cx_, *variable, node);
  });
}

// One whose type or constant value comes from its initializer is dependent if that is.
void TemplateChecker::checkVariableByInitializer(const ast::Declaration& declaration, Scope& home, bool isDependent) {
  const auto& written = std::get<ast::Variable>(declaration.form);
  const ast::Initializer& initializer = written.initializer;
  const Name name = written.name.parts.back().identifier;
  const Span span = written.name.span;
  {
    const auto ownName = openScope();
    declareDependent(*cx_.scope, name, span, Use::Value);
    isDependent = scanOperands(initializer.arguments, isDependent || initializer.style == ast::InitializerStyle::None);
  }
  const Type* type = nullptr;
  if (!isDependent)
    attempt([&] { type = typeOfVariable(cx_, declaration, checkArguments(cx_, initializer.arguments)); });
  if (type == nullptr) {
    declareDependent(home, name, span, Use::Value);
    return;
  }
  Variable& variable = addLocal(cx_, name, span, type, ir::LocalKind::Variable);
  checkInitializer(type, initializer, span, &variable);
  declareIn(home, variable);
}

void TemplateChecker::checkVariable(const ast::Declaration& declaration, Scope& home, Dependent* owner, Work* later) {
  const auto& written = std::get<ast::Variable>(declaration.form);
  const ast::Initializer& initializer = written.initializer;
  const bool isLocal = home.kind == ScopeKind::Block;
  if (!written.bindings.empty()) {
    scanOperands(initializer.arguments, true);
    for (const ast::NamePart& name : written.bindings) declareDependent(home, name.identifier, name.span, Use::Value);
    return;
  }
  const Name name = written.name.parts.back().identifier;
  const Span span = written.name.span;
  const bool hasInitializer = initializer.style != ast::InitializerStyle::None;
  const bool isField = later != nullptr && !declaration.specifiers.isStatic;
  const bool isIndependent =
      scanType(*written.type, isLocal ? Typename::Required : Typename::Optional) == Dependence::None &&
      declaration.templates.empty();
  const auto* array = std::get_if<ast::ArrayType>(&written.type->form);
  const bool isDeduced =
      isIndependent && (needsDeduction(cx_, *written.type) || (array != nullptr && array->length == nullptr));
  const bool mayBeConstant = !isField && (written.type->isConst || declaration.specifiers.isConstexpr);
  if (isDeduced || mayBeConstant || !declaration.templates.empty())
    return checkVariableByInitializer(declaration, home, !isIndependent);

  Variable* variable = declareValue(home, name, span, *written.type);
  const Type* type = variable != nullptr ? variable->type : nullptr;
  if (!isField) {
    if (hasInitializer || isLocal) checkInitializer(type, initializer, span, nullptr);
    return;
  }
  if (type != nullptr) attempt([&] { requireObjectType(cx_, type, span); });
  if (variable != nullptr && !declaration.specifiers.isMutable) owner->fields.push_back(variable);
  if (!hasInitializer) return;
  later->push_back([this, type, &initializer, span, members = cx_.scope] {
    const ScopedValue scope(cx_.scope, members);
    checkInitializer(type, initializer, span, nullptr);
  });
}

void TemplateChecker::checkUsing(const ast::Declaration& declaration, const ast::QualifiedName& target) {
  const ast::NamePart& last = target.parts.back();
  const bool isMember = cx_.scope->kind == ScopeKind::Outline;
  if (scanQualifier(target) == Dependence::None && !isMember && attempt([&] { declare(cx_, declaration); })) return;
  const bool inheritsConstructors = last.identifier == target.parts[0].identifier;
  if (last.isIdentifier() && !inheritsConstructors)
    declareDependent(*cx_.scope, last.identifier, last.span, Use::Either);
}

void TemplateChecker::checkClassDeclaration(const ast::Declaration& declaration, Scope& home, Dependent* owner,
                                            Work* later) {
  const auto& record = std::get<ast::Class>(declaration.form);
  const ast::NamePart& name = record.name.parts.back();
  if (declaration.specifiers.isFriend) {
    if (name.arguments) scanName(record.name, Use::Type);
    return;
  }
  if (record.isAnonymous) {
    for (const ast::Declaration* member : record.members) checkDeclaration(*member, owner, later);
    return;
  }
  scanArguments(name);
  const bool isOutside = record.name.parts.size() > 1 && owner != nullptr;
  Dependent* forwardDeclared = isOutside ? dependentIn(*owner->scope, name.identifier) : nullptr;
  Dependent& outline =
      forwardDeclared != nullptr ? *forwardDeclared : declareDependent(home, name.identifier, name.span, Use::Type);
  if (!record.isDefinition) return;
  if (current_ == nullptr && (home.kind == ScopeKind::Namespace || home.kind == ScopeKind::Class)) {
    const LookupResult found = lookUp(cx_, name.identifier, name.span, LookupFilter::TypeOrScope);
    current_ = found.isEmpty() ? nullptr : templateOf(found.first());
    if (current_ != nullptr && !name.arguments) current_->outline = &outline;
  }
  checkClass(declaration, outline, later);
}

void TemplateChecker::checkEnum(const ast::Enum& enumeration, Scope& home) {
  declareDependent(home, enumeration.name.identifier, enumeration.name.span, Use::Type);
  const auto inside = openScope();
  for (const ast::Enumerator& one : enumeration.enumerators) {
    check(one.value);
    declareDependent(enumeration.isScoped ? *cx_.scope : home, one.name, one.span, Use::Value);
  }
}

void TemplateChecker::checkAlias(const ast::Declaration& declaration, Scope& home) {
  const auto& [name, written] = std::get<ast::Alias>(declaration.form);
  const auto [type, isOpaque] = checkType(*written);
  if (type == nullptr || !declaration.templates.empty()) {
    declareDependent(home, name.identifier, name.span, Use::Type).isOpaque = isOpaque;
    return;
  }
  auto* alias = newEntity<Entity>(cx_, name.identifier, name.span, &home);
  alias->type = type;
  declareIn(home, *alias);
}

void TemplateChecker::checkDeclaration(const ast::Declaration& declaration, Dependent* owner, Work* later) {
  setUserSite(cx_, declaration.span);
  Scope& home = *cx_.scope;
  const ScopedValue scope(cx_.scope, &home);
  declareTemplateParameters(declaration);
  const ast::QualifiedName* outside = declaration.templates.empty() ? nullptr : nameOfOutsideDefinition(declaration);
  if (outside != nullptr) {
    const ScopedValue openToAll(cx_.checksAccess, false);
    if (const ast::Type* type = typeBeforeName(declaration)) checkType(*type);
    const std::optional<Dependent*> outline = enterQualifier(*outside);
    if (!outline) return;
    owner = *outline;
  }

  const auto& form = declaration.form;
  if (const auto* function = std::get_if<ast::Function>(&form)) {
    const ast::NamePart& name = function->name.parts.back();
    if (!declaration.specifiers.isFriend && name.isIdentifier() && function->type.result != nullptr)
      declareDependent(home, name.identifier, name.span, Use::Value);
    const bool isSpecialization = outside != nullptr && declaration.templates.back().parameters.empty();
    if (outside != nullptr && owner != nullptr && !isSpecialization)
      requireDeclarationIn(*owner->definition, *function);
    return checkFunction(declaration, owner, later);
  }
  if (std::holds_alternative<ast::Variable>(form)) return checkVariable(declaration, home, owner, later);
  if (std::holds_alternative<ast::Class>(form)) return checkClassDeclaration(declaration, home, owner, later);
  if (std::holds_alternative<ast::Alias>(form)) return checkAlias(declaration, home);
  if (const auto* enumeration = std::get_if<ast::Enum>(&form)) return checkEnum(*enumeration, home);
  if (const auto* used = std::get_if<ast::UsingDeclaration>(&form)) return checkUsing(declaration, used->target);
  const auto* assertion = std::get_if<ast::StaticAssert>(&form);
  if (assertion == nullptr || !scan(*assertion->condition)) attempt([&] { declare(cx_, declaration); });
}

void checkTemplateDefinition(Context& cx, const ast::Declaration& declaration) {
  whenClassesAreComplete(cx, [&cx, &declaration, home = cx.scope] {
    if (cx.templateError) return;
    const DefinitionContext definitionContext(cx, home, nullptr);
    const ScopedValue site(cx.userSite, declaration.span);
    cx.isEvaluated = false;
    try {
      TemplateChecker(cx).checkDeclaration(declaration);
    } catch (CompileError& error) {
      if (cx.hasHardError) throw;
      if (!error.diagnostic.span.isUser()) error.diagnostic.span = cx.userSite;
      cx.templateError = std::move(error);
    }
  });
}

}  // namespace playground::semantics
