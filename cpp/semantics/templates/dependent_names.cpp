// Whether a name or a written type in a template depends on its parameters.
#include "semantics/declarations/declarations.h"
#include "semantics/templates/template_checker.h"
#include "syntax/headers/standard_headers.h"

namespace playground::semantics {

Dependent* TemplateChecker::findDependent(Name name) {
  for (const Scope* scope = cx_.scope; scope->kind != ScopeKind::Namespace; scope = scope->parent) {
    if (const Entities& found = membersNamed(*scope, name); !found.empty()) return found.back()->as<Dependent>();
  }
  return nullptr;
}

// All the parts before this one are independent.
TemplateChecker::Dependence TemplateChecker::scanPart(const ast::QualifiedName& name, std::size_t index, Use use) {
  const ast::NamePart& part = name.parts[index];
  if (part.conversionType != nullptr) return std::min(scanType(*part.conversionType), Dependence::Some);
  Scope* qualifier = nullptr;
  LookupResult found;
  const bool isSought = attempt([&] {
    qualifier = scopeOfParts(cx_, name, index);
    const auto seek = [&](LookupFilter filter) {
      return qualifier != nullptr ? lookUpIn(cx_, *qualifier, part.identifier, part.span, filter)
                                  : lookUp(cx_, part.identifier, part.span, filter);
    };
    if (use == Use::Type) found = seek(LookupFilter::TypeOrScope);
    if (found.isEmpty()) found = seek(LookupFilter::Anything);
  });
  // What the playground lacks is refused only in an instance, but a misspelt name is refused here.
  if (isSought && found.isEmpty() && !syntax::isAbsentName(part.identifier))
    failUnknown(cx_, qualifier, part, use == Use::Type);
  const Template* pattern = found.isEmpty() ? nullptr : templateOf(found.first());
  const bool hasDependentArguments = scanArguments(part, pattern);
  if (found.isEmpty()) return Dependence::Some;

  if (const Dependent* dependent = found.first().as<Dependent>()) {
    if (use == Use::Type && dependent->use == Use::Value)
      fail("invalid", part.span, quote(part.identifier) + " is not a type.");
    if (use == Use::Value && dependent->use == Use::Type)
      fail("invalid", part.span, quote(part.identifier) + " is a type, but a value is needed here.");
    return dependent->isOpaque ? Dependence::Opaque : Dependence::Some;
  }
  // `Base::print()` is called on `this`.
  const bool mayUseThis =
      found.namingClass != nullptr && needsObject(found.first()) && findDependent("this") != nullptr;
  if (!hasDependentArguments) return mayUseThis ? Dependence::Some : Dependence::None;
  if (pattern == nullptr && found.first().kind != EntityKind::Function)
    fail("invalid", part.span, quote(part.identifier) + " is not a template, so it takes no `<>`.");
  const auto isExpansion = [](const ast::TemplateArgument& one) { return one.expansion.has_value(); };
  if (pattern != nullptr && !pattern->isLibrary() && std::ranges::none_of(*part.arguments, isExpansion)) {
    const auto& parameters = pattern->source.header->parameters;
    if (part.arguments->size() > parameters.size() && (parameters.empty() || !parameters.back().isPack))
      fail("invalid", part.span, "The template " + quote(pattern->name) + " does not take this many arguments.");
  }
  const bool isForeignClass = pattern != nullptr && pattern != current_ && pattern->makes<ast::Class>();
  return isForeignClass ? Dependence::Opaque : Dependence::Some;
}

TemplateChecker::Dependence TemplateChecker::scanQualifier(const ast::QualifiedName& name) {
  Dependence dependence = Dependence::None;
  for (std::size_t i = 0; i + 1 < name.parts.size(); ++i) {
    if (dependence == Dependence::None) {
      dependence = scanPart(name, i, Use::Type);
    } else {
      scanArguments(name.parts[i]);
    }
  }
  return dependence;
}

TemplateChecker::Dependence TemplateChecker::scanName(const ast::QualifiedName& name, Use use, Typename keyword) {
  const Dependence qualifier = scanQualifier(name);
  if (qualifier == Dependence::None) return scanPart(name, name.parts.size() - 1, use);
  if (qualifier == Dependence::Opaque && keyword == Typename::Required && hasParameters_) {
    fail("invalid", name.span,
         "What " + quote(name.parts.back().identifier) +
             " is depends on a template's parameter, so a compiler does not take it for a type.",
         "Write `typename` before the whole name.");
  }
  if (qualifier == Dependence::Opaque && use != Use::Type) requireTemplateKeyword(name.parts.back());
  scanArguments(name.parts.back());
  return qualifier;
}

bool TemplateChecker::scanArguments(const ast::NamePart& part, const Template* pattern) {
  if (!part.arguments) return false;
  bool isDependent = false;
  for (std::size_t i = 0; i < part.arguments->size(); ++i) {
    const ast::TemplateArgument& argument = (*part.arguments)[i];
    const auto* parameters = pattern != nullptr ? &pattern->source.header->parameters : nullptr;
    const bool isForType =
        parameters != nullptr && i < parameters->size() && (*parameters)[i].kind == ast::TemplateParameterKind::Type;
    const Typename keyword = isForType ? Typename::Required : Typename::Optional;
    const auto* named = argument.type != nullptr ? std::get_if<ast::NamedType>(&argument.type->form) : nullptr;
    if (loneName(argument) != nullptr && (named == nullptr || !named->followsTypename)) {
      isDependent |= scanName(*loneName(argument), Use::Either, keyword) != Dependence::None;
    } else {
      isDependent |=
          argument.type != nullptr ? scanType(*argument.type, keyword) != Dependence::None : scan(*argument.value);
    }
  }
  return isDependent;
}

bool TemplateChecker::scanParameters(const ast::FunctionType& function, Typename keyword) {
  const auto scope = openScope(ScopeKind::Function);
  bool isDependent = false;
  for (const ast::Parameter& parameter : function.parameters) {
    isDependent |= declareValue(*cx_.scope, parameter.name, parameter.span, *parameter.type, keyword) == nullptr;
  }
  return (function.result != nullptr && checkType(*function.result).type == nullptr) || isDependent;
}

TemplateChecker::Dependence TemplateChecker::scanType(const ast::Type& type, Typename keyword) {
  const auto someIf = [](bool isDependent) { return isDependent ? Dependence::Some : Dependence::None; };
  if (const auto* named = std::get_if<ast::NamedType>(&type.form)) {
    // `struct Node*` may be what declares it.
    const ast::QualifiedName& name = named->name;
    if (named->isElaborated && name.parts.size() == 1 && lookUpName(cx_, name, LookupFilter::TypeOrScope).isEmpty())
      resolveType(cx_, type);
    return scanName(name, Use::Type, named->followsTypename || named->isElaborated ? Typename::Optional : keyword);
  }
  if (const auto* pointer = std::get_if<ast::PointerType>(&type.form)) return scanType(*pointer->target, keyword);
  if (const auto* reference = std::get_if<ast::ReferenceType>(&type.form)) return scanType(*reference->target, keyword);
  if (const auto* array = std::get_if<ast::ArrayType>(&type.form))
    return someIf(scanOperands({array->length}, scanType(*array->element, keyword) != Dependence::None));
  if (const auto* function = std::get_if<ast::FunctionType>(&type.form)) return someIf(scanParameters(*function));
  if (const auto* query = std::get_if<ast::DecltypeType>(&type.form)) return someIf(scan(*query->operand));
  return Dependence::None;
}

TemplateChecker::KnownType TemplateChecker::checkType(const ast::Type& type, Typename keyword) {
  const Dependence dependence = scanType(type, keyword);
  KnownType known{nullptr, dependence == Dependence::Opaque};
  if (dependence == Dependence::None && !hasPlaceholder(type)) attempt([&] { known.type = resolveType(cx_, type); });
  return known;
}

void TemplateChecker::requireTemplateKeyword(const ast::NamePart& part) const {
  if (!hasParameters_ || !part.arguments || part.followsTemplate || !part.isIdentifier()) return;
  // Some compilers let it pass if a template of that name is in scope.
  if (!lookUp(cx_, part.identifier, part.span).isEmpty()) return;
  fail("invalid", part.span,
       "What " + quote(part.identifier) +
           " is depends on a template's parameter, so a compiler reads the `<` after it as \"less than\".",
       "Write `template " + std::string(part.identifier) + "` in its place.");
}

}  // namespace playground::semantics
