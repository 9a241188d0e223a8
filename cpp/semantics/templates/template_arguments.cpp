// Reading template arguments, matching them to parameters and giving them names.
#include "semantics/classes/classes.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

using ParameterKind = ast::TemplateParameterKind;

TemplateArgument valueArgument(Context& cx, const Value& written) {
  const Value value = decay(cx, written);
  if (!value.type->isInteger() && !value.type->isEnum())
    refuse(value.span, "a template argument of type " + quote(value.type));
  return {.kind = ArgumentKind::Value,
          .type = value.type,
          .value = requireConstant(cx, value.node, value.span, "A template argument")};
}

bool fitKind(const ast::TemplateParameter& parameter, TemplateArgument& argument) {
  if (parameter.kind == ParameterKind::Type) return argument.kind == ArgumentKind::Type;
  if (parameter.kind == ParameterKind::Value) return argument.kind == ArgumentKind::Value;
  if (argument.kind == ArgumentKind::Type && argument.type->isClass() && argument.type->record->primary != nullptr) {
    argument = {.kind = ArgumentKind::Template, .named = argument.type->record->primary};
  }
  return argument.kind == ArgumentKind::Template;
}

// Through the parameter's name, the template has the parameter's default arguments.
Template* templateFor(Context& cx, const ast::TemplateParameter& parameter, Template& named, Scope* home) {
  const auto hasDefault = [](const ast::TemplateParameter& one) { return one.defaultArgument.has_value(); };
  if (std::ranges::none_of(parameter.header->parameters, hasDefault)) return &named;
  auto* view = newEntity<Template>(cx, parameter.name, parameter.span, home);
  view->source = {named.source.declaration, home, parameter.header};
  view->declarations = {view->source};
  view->standsFor = &named;
  return view;
}

Entity* entityFor(Context& cx, const ast::TemplateParameter& parameter, const TemplateArgument& argument, Scope* home) {
  if (argument.kind == ArgumentKind::Template) return templateFor(cx, parameter, *argument.named, home);
  if (argument.kind == ArgumentKind::Pack) {
    auto* pack = newEntity<Pack>(cx, parameter.name, parameter.span, home);
    for (const TemplateArgument& element : argument.pack)
      pack->elements.push_back(entityFor(cx, parameter, element, home));
    return pack;
  }
  Entity* entity = nullptr;
  if (argument.kind == ArgumentKind::Value) {
    auto* constant = newEntity<Constant>(cx, parameter.name, parameter.span, home);
    constant->value = argument.value;
    entity = constant;
  } else {
    entity = newEntity<Entity>(cx, parameter.name, parameter.span, home);
  }
  entity->type = argument.type;
  return entity;
}

void convertValues(Context& cx, const ast::TemplateParameter& parameter, TemplateArgument& argument) {
  for (TemplateArgument& element : argument.pack) convertValues(cx, parameter, element);
  if (argument.kind != ArgumentKind::Value) return;
  const Type* type = resolveType(cx, *parameter.valueType, argument.type)->plain;
  if (!type->isInteger() && !type->isEnum()) refuse(parameter.span, "a template parameter of type " + quote(type));
  if (type != argument.type && (type->isEnum() || !argument.type->actsAsInteger())) {
    fail("type-mismatch", {}, "This template takes " + quote(type) + ", not " + quote(argument.type) + ".");
  }
  const std::int64_t converted = convertNumber(cx, constantValue(cx, argument.type, argument.value, {}), type)->number;
  const bool losesSign = argument.value < 0 && isSigned(scalarOf(argument.type)) && !isSigned(scalarOf(type));
  if (converted != argument.value || losesSign)
    fail("narrowing", {},
         "This template takes " + quote(type) + ", which cannot hold " + std::to_string(argument.value) + ".");
  argument.value = converted;
  argument.type = type;
}

}  // namespace

bool TemplateArgument::operator==(const TemplateArgument& other) const {
  return kind == other.kind && type == other.type && value == other.value && named == other.named && pack == other.pack;
}

bool TemplateArgument::operator<(const TemplateArgument& other) const {
  const auto head = [](const TemplateArgument& one) { return std::tuple(one.kind, one.type, one.value, one.named); };
  if (head(*this) != head(other)) return head(*this) < head(other);
  return std::lexicographical_compare(pack.begin(), pack.end(), other.pack.begin(), other.pack.end());
}

const ast::QualifiedName* loneName(const ast::TemplateArgument& argument) {
  if (argument.type != nullptr) {
    const auto* named = std::get_if<ast::NamedType>(&argument.type->form);
    return named != nullptr && !argument.type->isConst && !named->isElaborated ? &named->name : nullptr;
  }
  const auto* named = std::get_if<ast::Named>(&argument.value->form);
  return named != nullptr ? &named->name : nullptr;
}

TemplateArgument resolveArgument(Context& cx, const ast::TemplateArgument& argument) {
  const ScopedValue effects(cx.effects, {});
  if (const ast::QualifiedName* name = loneName(argument)) {
    const LookupResult found = resolveName(cx, *name);
    if (found.first().isType()) return typeArgument(found.first().type);
    if (auto* pattern = found.first().as<Template>())
      return {.kind = ArgumentKind::Template, .named = pattern->standsFor != nullptr ? pattern->standsFor : pattern};
    return valueArgument(cx, namedValue(cx, found, *name, name->span));
  }
  if (argument.type != nullptr) return typeArgument(resolveType(cx, *argument.type));
  return valueArgument(cx, asScalar(cx, checkTyped(cx, *argument.value)));
}

TemplateArguments resolveArguments(Context& cx, const std::vector<ast::TemplateArgument>& arguments, Span span) {
  TemplateArguments flat;
  for (const ast::TemplateArgument& argument : arguments) {
    if (argument.expansion) {
      forEachElement(cx, *argument.expansion, span, [&] { flat.push_back(resolveArgument(cx, argument)); });
    } else {
      flat.push_back(resolveArgument(cx, argument));
    }
  }
  return flat;
}

TemplateArguments flatten(const TemplateArguments& matched) {
  TemplateArguments flat;
  for (const TemplateArgument& argument : matched) {
    if (argument.kind != ArgumentKind::Pack) flat.push_back(argument);
    flat.insert(flat.end(), argument.pack.begin(), argument.pack.end());
  }
  return flat;
}

std::optional<TemplateArguments> matchArguments(const ast::TemplateHeader& header, const TemplateArguments& flat) {
  TemplateArguments matched(header.parameters.size());
  std::size_t index = 0;
  for (TemplateArgument argument : flat) {
    if (index == matched.size() || !fitKind(header.parameters[index], argument)) return std::nullopt;
    if (header.parameters[index].isPack) {
      matched[index].kind = ArgumentKind::Pack;
      matched[index].pack.push_back(std::move(argument));
    } else {
      matched[index++] = std::move(argument);
    }
  }
  return matched;
}

bool completeArguments(Context& cx, std::span<const Source> declarations, TemplateArguments& matched) {
  for (std::size_t i = 0; i < matched.size(); ++i) {
    const ast::TemplateParameter& parameter = declarations[0].header->parameters[i];
    if (matched[i].kind == ArgumentKind::Unknown && parameter.isPack) matched[i].kind = ArgumentKind::Pack;
    if (matched[i].kind == ArgumentKind::Unknown) {
      const auto giver = std::ranges::find_if(
          declarations, [&](const Source& one) { return one.header->parameters[i].defaultArgument.has_value(); });
      if (giver == declarations.end()) return false;
      const NestingGuard nesting(cx.depth, cx.userSite, "Templates");
      const ScopedValue scope(cx.scope, bindArguments(cx, *giver, matched));
      const ast::TemplateArgument& given = *giver->header->parameters[i].defaultArgument;
      // `enable_if_t<...>* = nullptr` is only there to be substituted into.
      if (parameter.valueType != nullptr && resolveType(cx, *parameter.valueType, cx.types.integer())->isPointer()) {
        matched[i] = {.kind = ArgumentKind::Value, .type = cx.types.nullPointer()};
        continue;
      }
      matched[i] = resolveArgument(cx, given);
      if (!fitKind(parameter, matched[i])) return false;
    }
    if (parameter.kind == ParameterKind::Value) {
      const ScopedValue scope(cx.scope, bindArguments(cx, declarations[0], matched));
      convertValues(cx, parameter, matched[i]);
    }
  }
  return true;
}

Scope* bindArguments(Context& cx, const Source& source, const TemplateArguments& matched) {
  Scope* scope = newScope(cx, ScopeKind::Template, source.scope);
  for (std::size_t i = 0; i < matched.size(); ++i) {
    const ast::TemplateParameter& parameter = source.header->parameters[i];
    if (matched[i].kind != ArgumentKind::Unknown)
      addMember(*scope, parameter.name, *entityFor(cx, parameter, matched[i], scope));
  }
  return scope;
}

bool meetsConstraint(Context& cx, const Source& source, Scope* bound) {
  if (source.header->constraint == nullptr) return true;
  const ScopedValue scope(cx.scope, bound);
  bool isMet = false;
  return succeeds(cx, [&] { isMet = checkConstantCondition(cx, *source.header->constraint, "A constraint"); }) && isMet;
}

const Type* inventType(Context& cx) { return newClass(cx, "T", {}, cx.global).type; }

TemplateArguments inventArguments(Context& cx, const ast::TemplateHeader& header) {
  static const ast::Declaration kUndefinedClass{.form = ast::Class{}};
  static const ast::TemplateHeader kAnyTypes{{{.kind = ParameterKind::Type, .isPack = true}}};
  constexpr std::int64_t kUnlikelyValue = 0x7A5B;

  TemplateArguments invented;
  for (const ast::TemplateParameter& parameter : header.parameters) {
    TemplateArgument argument = typeArgument(inventType(cx));
    if (parameter.kind == ParameterKind::Value) {
      const Type* type = cx.types.size();
      if (const auto* builtin = std::get_if<ast::Builtin>(&parameter.valueType->form)) type = cx.types.of(*builtin);
      argument = {.kind = ArgumentKind::Value,
                  .type = type,
                  .value = kUnlikelyValue + static_cast<std::int64_t>(invented.size())};
    } else if (parameter.kind == ParameterKind::Template) {
      auto* pattern = newEntity<Template>(cx, parameter.name, {}, cx.global);
      pattern->source = {&kUndefinedClass, cx.global, &kAnyTypes};
      pattern->declarations = {pattern->source};
      argument = {.kind = ArgumentKind::Template, .named = pattern};
    }
    invented.push_back(parameter.isPack ? TemplateArgument{.kind = ArgumentKind::Pack, .pack = {argument}} : argument);
  }
  return invented;
}

}  // namespace playground::semantics
