// Class, alias and variable templates: their specialisations, instances and members defined outside them.
#include "semantics/classes/classes.h"
#include "semantics/declarations/declarations.h"
#include "semantics/templates/deduction.h"

namespace playground::semantics {
namespace {

const ast::QualifiedName& declaredName(const Source& source) { return *qualifiedNameOf(*source.declaration); }

// The part that has the arguments of the class template whose member is being defined.
const ast::NamePart* templateQualifier(const ast::QualifiedName& name, const ast::TemplateHeader& header) {
  const NameTest isParameter = [&](Name one) {
    return std::ranges::any_of(header.parameters, [&](const auto& parameter) { return parameter.name == one; });
  };
  for (const ast::NamePart& part : std::span(name.parts).first(name.parts.size() - 1)) {
    if (part.arguments &&
        std::ranges::any_of(*part.arguments, [&](const auto& one) { return mentions(one, isParameter); }))
      return &part;
  }
  return nullptr;
}

std::optional<TemplateArguments> writtenArguments(Context& cx, const Template& pattern, const ast::NamePart& part) {
  std::optional<TemplateArguments> matched;
  const bool isValid = succeeds(cx, [&] {
    matched = matchArguments(*pattern.source.header, resolveArguments(cx, *part.arguments, part.span));
    if (matched && !completeArguments(cx, pattern.declarations, *matched)) matched.reset();
  });
  return isValid ? matched : std::nullopt;
}

// The scope in which `source`'s parameters make `part` spell these arguments; null if none can.
Scope* matchPattern(Context& cx, const Template& pattern, const Source& source, const ast::NamePart& part,
                    const TemplateArguments& matched) {
  Deduction deduction(cx, source, Deduction::Mode::Exact);
  if (!deduction.fromArguments(*part.arguments, flatten(matched))) return nullptr;
  TemplateArguments deduced = deduction.arguments();
  if (!completeArguments(cx, {&source, 1}, deduced)) return nullptr;
  const ScopedValue scope(cx.scope, bindArguments(cx, source, deduced));
  return writtenArguments(cx, pattern, part) == matched && meetsConstraint(cx, source, cx.scope) ? cx.scope : nullptr;
}

// Whether `general` matches whatever `special` does.
bool covers(Context& cx, const Template& pattern, const Source& general, const Source& special) {
  const ScopedValue scope(cx.scope, bindArguments(cx, special, inventArguments(cx, *special.header)));
  const auto example = writtenArguments(cx, pattern, declaredName(special).parts.back());
  return !example || matchPattern(cx, pattern, general, declaredName(general).parts.back(), *example) != nullptr;
}

// `Ptr<T>::`, as against a partial specialisation's `Ptr<T*>::`.
bool namesPrimary(const Template& pattern, const ast::NamePart& part, const ast::TemplateHeader& header) {
  return header.parameters.size() == pattern.source.header->parameters.size() &&
         std::ranges::all_of(*part.arguments, [](const ast::TemplateArgument& argument) {
           if (argument.type == nullptr) return std::holds_alternative<ast::Named>(argument.value->form);
           const auto* named = std::get_if<ast::NamedType>(&argument.type->form);
           return named != nullptr && !argument.type->isConst && !named->name.parts.back().arguments;
         });
}

void addOutsideMember(Context& cx, Class& instance, const Source& source) {
  const ast::NamePart& part = *templateQualifier(declaredName(source), *source.header);
  if (namesPrimary(*instance.primary, part, *source.header) == instance.isSpecialized) return;
  Scope* bound = matchPattern(cx, *instance.primary, source, part, instance.arguments);
  if (bound == nullptr) return;
  const DefinitionContext definitionContext(cx, bound, nullptr);
  declare(cx, *source.declaration, source.header - source.declaration->templates.data() + 1);
}

// `template <class T> struct Box<T>`
bool spellsOwnParameters(const ast::NamePart& name, const ast::TemplateHeader& header) {
  const auto isSpelt = [](const ast::TemplateArgument& argument, const ast::TemplateParameter& parameter) {
    const ast::QualifiedName* lone = loneName(argument);
    return lone != nullptr && !parameter.isPack && lone->parts.size() == 1 &&
           lone->parts[0].identifier == parameter.name && !lone->parts[0].arguments;
  };
  return std::ranges::equal(*name.arguments, header.parameters, isSpelt);
}

void rejectRepeatedDefaults(const Template& pattern, const ast::TemplateHeader& header) {
  for (const Source& earlier : pattern.declarations) {
    for (std::size_t i = 0; i < header.parameters.size(); ++i) {
      if (!header.parameters[i].defaultArgument || !earlier.header->parameters[i].defaultArgument) continue;
      failWithNote("redefinition", header.parameters[i].span,
                   "A default argument is given only once, in the first declaration.",
                   earlier.header->parameters[i].span, "It is given here.");
    }
  }
}

void rejectLateSpecialization(Context& cx, const Template& pattern, const ast::NamePart& name) {
  const std::optional<TemplateArguments> matched = writtenArguments(cx, pattern, name);
  const auto isIt = [&](const Class* instance) { return instance->arguments == matched; };
  if (std::ranges::any_of(pattern.completed, isIt)) {
    fail("invalid", name.span, "This specialisation of " + quote(pattern.name) + " comes after a use of it.",
         "Move it above the first use.");
  }
}

Entity& newInstance(Context& cx, Template& pattern, const TemplateArguments& matched, Span span) {
  if (pattern.makes<ast::Class>()) {
    int depth = 0;
    for (const TemplateArgument& argument : flatten(matched))
      depth = std::max(depth, argument.type != nullptr ? argument.type->depth + 1 : 0);
    Class& record = newClass(cx, pattern.name, pattern.span, pattern.home, depth);
    record.primary = &pattern;
    record.arguments = matched;
    record.role = pattern.role;
    return record;
  }
  if (pattern.makes<ast::Alias>()) {
    const NestingGuard nesting(cx.depth, cx.userSite, "Templates");
    const ScopedValue scope(cx.scope, bindArguments(cx, pattern.source, matched));
    auto* alias = newEntity<Entity>(cx, pattern.name, pattern.span, pattern.home);
    alias->type = resolveType(cx, *pattern.source.as<ast::Alias>().type);
    return *alias;
  }
  auto* variable = newEntity<Variable>(cx, pattern.name, pattern.span, pattern.home);
  variable->definition = chooseDefinition(cx, pattern, matched, span);
  return *variable;
}

}  // namespace

Template* templateOf(Entity& entity) {
  const Class* record = entity.as<Class>();
  return record != nullptr ? record->primary : entity.as<Template>();
}

void declareTemplate(Context& cx, const Source& source, const ast::NamePart& name, Scope& home, bool isDefinition) {
  const Entities& earlier = membersNamed(home, name.identifier);
  Template* pattern = earlier.empty() ? nullptr : earlier[0]->as<Template>();
  if (name.arguments) {
    if (pattern == nullptr)
      fail("invalid", name.span, "There is no template " + quote(name.identifier) + " here to specialise.");
    const bool repeatsPrimary = !source.header->parameters.empty() && name.span.isUser() &&
                                spellsOwnParameters(name, *source.header) &&
                                name.arguments->size() == pattern->source.header->parameters.size();
    if (repeatsPrimary) {
      fail("invalid", name.span, "A template's own definition has no `<...>` after its name.",
           "Write just " + quote(name.identifier) + " here.");
    }
    if (source.header->parameters.empty() && name.span.isUser()) rejectLateSpecialization(cx, *pattern, name);
    if (isDefinition) pattern->specializations.push_back(source);
    return;
  }
  if (pattern == nullptr) {
    pattern = newEntity<Template>(cx, name.identifier, name.span, &home);
    describeEntity(*pattern, *source.declaration);
    pattern->source = source;
    declareName(home, *pattern);
  } else {
    const bool isAlike = pattern->source.declaration->form.index() == source.declaration->form.index() &&
                         std::ranges::equal(pattern->source.header->parameters, source.header->parameters, {},
                                            &ast::TemplateParameter::kind, &ast::TemplateParameter::kind);
    if (!isAlike ||
        (isDefinition && (!pattern->makes<ast::Class>() || pattern->source.as<ast::Class>().isDefinition))) {
      failWithNote("redefinition", name.span, "There is already another template named " + quote(name.identifier) + ".",
                   pattern->span, "The first one is here.");
    }
  }
  if (name.span.isUser()) rejectRepeatedDefaults(*pattern, *source.header);
  pattern->declarations.push_back(source);
  if (!isDefinition) return;
  pattern->source = source;
  pattern->span = name.span;
  pattern->role = source.declaration->role;
}

bool declareOutsideMember(Context& cx, const Source& source, const ast::QualifiedName& name) {
  const ast::NamePart* part = source.header != nullptr ? templateQualifier(name, *source.header) : nullptr;
  if (part == nullptr) return false;
  const ScopedValue openToAll(cx.checksAccess, false);
  Scope* qualifier = scopeOfParts(cx, name, part - name.parts.data());
  const LookupResult found = qualifier != nullptr ? lookUpIn(cx, *qualifier, part->identifier, part->span)
                                                  : lookUp(cx, part->identifier, part->span, LookupFilter::TypeOrScope);
  if (found.isEmpty()) failUnknown(cx, qualifier, *part);
  auto* pattern = found.first().as<Template>();
  if (pattern == nullptr) fail("invalid", part->span, quote(part->identifier) + " is not a class template.");
  pattern->outsideMembers.push_back(source);
  for (Class* instance : std::vector(pattern->completed)) addOutsideMember(cx, *instance, source);
  return true;
}

void addOutsideMembers(Context& cx, Class& instance) {
  instance.primary->completed.push_back(&instance);
  for (const Source& source : instance.primary->outsideMembers) addOutsideMember(cx, instance, source);
}

Entity& instantiate(Context& cx, Template& pattern, const TemplateArguments& flat, Span span) {
  std::optional<TemplateArguments> matched = matchArguments(*pattern.source.header, flat);
  if (!matched || !completeArguments(cx, pattern.declarations, *matched)) {
    failWithNote("invalid", span,
                 "The template " + quote(pattern.name) + " does not take the arguments " + quote(nameOf(flat)) + ".",
                 pattern.span, "It is declared here.");
  }
  if (pattern.standsFor != nullptr) return instantiate(cx, *pattern.standsFor, flatten(*matched), span);
  auto known = pattern.instances.find(*matched);
  if (known == pattern.instances.end()) {
    countInstance(cx, span);
    Entity& instance = newInstance(cx, pattern, *matched, span);
    known = pattern.instances.emplace(std::move(*matched), &instance).first;
  }
  if (auto* record = known->second->as<Class>()) record->argumentsGiven = std::min(record->argumentsGiven, flat.size());
  return *known->second;
}

Source chooseDefinition(Context& cx, Template& pattern, const TemplateArguments& matched, Span span) {
  std::vector<std::pair<const Source*, Scope*>> matches;
  for (const Source& source : pattern.specializations) {
    Scope* bound = matchPattern(cx, pattern, source, declaredName(source).parts.back(), matched);
    if (bound == nullptr) continue;
    if (source.header->parameters.empty()) return {source.declaration, source.scope};
    matches.emplace_back(&source, bound);
  }
  if (matches.empty()) return {pattern.source.declaration, bindArguments(cx, pattern.source, matched)};
  for (const auto& match : matches) {
    const Source& source = *match.first;
    const auto losesToIt = [&](const auto& other) {
      return other.first == &source ||
             (covers(cx, pattern, *other.first, source) && !covers(cx, pattern, source, *other.first));
    };
    if (std::ranges::all_of(matches, losesToIt)) return {source.declaration, match.second};
  }
  fail("ambiguous", span,
       "More than one specialisation fits " + quote(std::string(pattern.name) + nameOf(matched)) + " equally well.");
}

}  // namespace playground::semantics
