#include "semantics/templates/deduction.h"

#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "source/function_ref.h"

namespace playground::semantics {

Deduction::Deduction(Context& cx, const Source& source, Mode mode, TemplateArguments given)
    : cx_(cx), source_(source), mode_(mode), arguments_(std::move(given)) {
  if (source.header != nullptr) arguments_.resize(source.header->parameters.size());
  for (const TemplateArgument& argument : arguments_) {
    isGiven_.push_back(argument.kind != ArgumentKind::Unknown && argument.kind != ArgumentKind::Pack);
  }
}

std::optional<std::size_t> Deduction::indexOf(Name name) const {
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    if (source_.header->parameters[i].name == name) return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> Deduction::indexOf(const ast::QualifiedName& name) const {
  return name.parts.size() == 1 && !name.isGlobal ? indexOf(name.parts[0].identifier) : std::nullopt;
}

NameTest Deduction::isOpen() const {
  return [this](Name name) {
    const auto index = indexOf(name);
    return index && !isGiven_[*index];
  };
}

bool Deduction::isDeducible(const ast::Type& pattern) const { return mentions(pattern, isOpen()); }

bool Deduction::isForwarding(const ast::Type& pattern) const {
  const auto* reference = std::get_if<ast::ReferenceType>(&pattern.form);
  if (reference == nullptr || reference->kind != ast::ReferenceKind::Rvalue || reference->target->isConst) return false;
  const auto* named = std::get_if<ast::NamedType>(&reference->target->form);
  return named != nullptr ? indexOf(named->name) >= firstForwarding_ && !named->name.parts[0].arguments
                          : std::holds_alternative<ast::AutoType>(reference->target->form);
}

bool Deduction::bind(std::size_t index, const TemplateArgument& argument) {
  using Kind = ast::TemplateParameterKind;
  const Kind kind = source_.header->parameters[index].kind;
  if ((kind == Kind::Type) != (argument.kind == ArgumentKind::Type) ||
      (kind == Kind::Value) != (argument.kind == ArgumentKind::Value))
    return false;
  TemplateArgument& known = arguments_[index];
  if (known.kind == ArgumentKind::Unknown) known = argument;
  return isGiven_[index] || known == argument || (kind == Kind::Value && known.value == argument.value);
}

bool Deduction::equalsAsWritten(const ast::TemplateArgument& pattern, const TemplateArgument& actual) {
  if (mode_ == Mode::Call) return true;
  const ScopedValue scope(cx_.scope, source_.scope);
  TemplateArgument written;
  if (!succeeds(cx_, [&] { written = resolveArgument(cx_, pattern); })) return true;
  return written.kind == ArgumentKind::Value ? written.value == actual.value : written == actual;
}

bool Deduction::fromType(const ast::Type& pattern, const Type* actual) {
  if (!isDeducible(pattern)) return equalsAsWritten({.type = &pattern}, typeArgument(actual));
  if (pattern.isConst) {
    if (mode_ == Mode::Exact && !actual->isConst) return false;
    actual = actual->plain;
  }
  if (const auto* named = std::get_if<ast::NamedType>(&pattern.form)) return fromName(named->name, actual);
  if (const auto* pointer = std::get_if<ast::PointerType>(&pattern.form)) {
    return actual->isPointer() && (mode_ == Mode::Call || !actual->isConst) &&
           fromType(*pointer->target, actual->target);
  }
  const ScopedValue noBases(mayUseBase_, false);
  if (const auto* reference = std::get_if<ast::ReferenceType>(&pattern.form)) {
    const bool isLvalue = reference->kind == ast::ReferenceKind::Lvalue;
    if (mode_ == Mode::Call && isForwarding(pattern) && actual->isLvalueReference())
      return fromType(*reference->target, actual);
    return actual->isReference() && actual->isLvalueReference() == isLvalue &&
           fromType(*reference->target, actual->target);
  }
  if (const auto* array = std::get_if<ast::ArrayType>(&pattern.form)) {
    if (!actual->isArray() || (array->length == nullptr) != (actual->length == kUnknownLength)) return false;
    const TemplateArgument length{.kind = ArgumentKind::Value, .type = cx_.types.size(), .value = actual->length};
    return fromType(*array->element, actual->target) &&
           (array->length == nullptr || fromArgument({.value = array->length}, length));
  }
  if (const auto* function = std::get_if<ast::FunctionType>(&pattern.form)) {
    return actual->isFunction() && fromType(*function->result, actual->target) &&
           fromParameters(function->parameters, actual->parameters);
  }
  if (std::holds_alternative<ast::AutoType>(pattern.form)) placeholder_ = actual;
  return true;
}

// Null if the name depends on what is being deduced.
Template* Deduction::templateNamed(const ast::QualifiedName& name) {
  const NameTest isParameter = [this](Name one) { return indexOf(one).has_value(); };
  for (const ast::NamePart& part : std::span(name.parts).first(name.parts.size() - 1)) {
    if (isParameter(part.identifier) || part.identifier == "decltype") return nullptr;
    if (part.arguments &&
        std::ranges::any_of(*part.arguments, [&](const auto& one) { return mentions(one, isParameter); }))
      return nullptr;
  }
  const ScopedValue scope(cx_.scope, source_.scope);
  const LookupResult found = lookUpName(cx_, name, LookupFilter::TypeOrScope);
  Template* pattern = found.isEmpty() ? nullptr : templateOf(found.first());
  return pattern != nullptr && pattern->standsFor != nullptr ? pattern->standsFor : pattern;
}

bool Deduction::fromName(const ast::QualifiedName& name, const Type* actual) {
  const ast::NamePart& last = name.parts.back();
  const auto index = indexOf(name);
  if (!last.arguments) return !index || bind(*index, typeArgument(actual));
  Template* expected = index ? nullptr : templateNamed(name);
  if (!index && expected == nullptr) return true;
  if (expected != nullptr && expected->makes<ast::Alias>()) return fromAlias(last, *expected, actual);
  return actual->isClass() && (mode_ == Mode::Call || !actual->isConst) &&
         fromInstance(name, expected, *actual->record);
}

// `expected` is null where the template is itself being deduced.
bool Deduction::fromInstance(const ast::QualifiedName& name, Template* expected, Class& actual) {
  if (actual.primary != nullptr && (expected == nullptr || expected == actual.primary)) {
    const TemplateArguments before = arguments_;
    const ScopedValue noBases(mayUseBase_, false);
    const bool isNamed =
        expected != nullptr || bind(*indexOf(name), {.kind = ArgumentKind::Template, .named = actual.primary});
    if (isNamed && fromArguments(*name.parts.back().arguments, flatten(actual.arguments))) return true;
    arguments_ = before;
  }
  if (!mayUseBase_ || !complete(cx_, actual)) return false;
  return std::ranges::any_of(actual.bases,
                             [&](const Base& base) { return fromInstance(name, expected, *base.record); });
}

// Deduces the alias's own parameters, and ours from those.
bool Deduction::fromAlias(const ast::NamePart& part, const Template& alias, const Type* actual) {
  const NestingGuard nesting(cx_.depth, cx_.userSite, "Templates");
  Deduction inner(cx_, alias.source, mode_);
  inner.mayUseBase_ = mayUseBase_;
  if (!inner.fromType(*alias.source.as<ast::Alias>().type, actual)) return false;
  const ScopedValue noBases(mayUseBase_, false);
  const auto isUnknown = [](const TemplateArgument& one) { return one.kind == ArgumentKind::Unknown; };
  return std::ranges::all_of(inner.arguments_, isUnknown) || fromArguments(*part.arguments, flatten(inner.arguments_));
}

bool Deduction::fromArgument(const ast::TemplateArgument& pattern, const TemplateArgument& actual) {
  if (actual.kind == ArgumentKind::Unknown) return true;
  if (pattern.type != nullptr && actual.kind == ArgumentKind::Type) return fromType(*pattern.type, actual.type);
  const auto* asType = pattern.type != nullptr ? std::get_if<ast::NamedType>(&pattern.type->form) : nullptr;
  const auto* asValue = pattern.value != nullptr ? std::get_if<ast::Named>(&pattern.value->form) : nullptr;
  if (asType != nullptr || asValue != nullptr) {
    if (const auto index = indexOf(asType != nullptr ? asType->name : asValue->name)) return bind(*index, actual);
  }
  return mentions(pattern, isOpen()) || equalsAsWritten(pattern, actual);
}

bool Deduction::fromEach(const std::vector<Name>& identifiers, std::size_t count,
                         FunctionRef<bool(std::size_t)> match) {
  std::map<std::size_t, TemplateArguments> packs;
  for (const Name name : identifiers) {
    const auto index = indexOf(name);
    if (index && source_.header->parameters[*index].isPack) packs.emplace(*index, arguments_[*index].pack);
  }
  for (std::size_t i = 0; i < count; ++i) {
    for (auto& [index, elements] : packs) {
      isGiven_[index] = i < elements.size();
      arguments_[index] = isGiven_[index] ? elements[i] : TemplateArgument{};
    }
    if (!match(i)) return false;
    for (auto& [index, elements] : packs) {
      if (!isGiven_[index] && arguments_[index].kind != ArgumentKind::Unknown) elements.push_back(arguments_[index]);
    }
  }
  for (auto& [index, elements] : packs) {
    isGiven_[index] = false;
    arguments_[index] = {.kind = ArgumentKind::Pack, .pack = std::move(elements)};
  }
  return true;
}

bool Deduction::fromArguments(const std::vector<ast::TemplateArgument>& patterns, const TemplateArguments& flat) {
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    if (patterns[i].expansion) {
      return fromEach(*patterns[i].expansion, flat.size() - i,
                      [&](std::size_t k) { return fromArgument(patterns[i], flat[i + k]); });
    }
    if (i == flat.size() || !fromArgument(patterns[i], flat[i])) return false;
  }
  return true;
}

bool Deduction::fromParameters(const std::vector<ast::Parameter>& patterns, const std::vector<const Type*>& actual) {
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    const ast::Type& pattern = *patterns[i].type;
    if (patterns[i].expansion) {
      return fromEach(*patterns[i].expansion, actual.size() - i,
                      [&](std::size_t k) { return fromType(pattern, actual[i + k]); });
    }
    if (i == actual.size()) return false;
    const auto* array = std::get_if<ast::ArrayType>(&pattern.form);
    const bool matches = array != nullptr ? actual[i]->isPointer() && fromType(*array->element, actual[i]->target)
                                          : fromType(pattern, cx_.types.constIf(pattern.isConst, actual[i]));
    if (!matches) return false;
  }
  return patterns.size() == actual.size();
}

bool Deduction::fromList(const ast::Type& pattern, const BracedList& list) {
  const ast::Type* element = nullptr;
  if (const auto* array = std::get_if<ast::ArrayType>(&pattern.form)) {
    const TemplateArgument length{
        .kind = ArgumentKind::Value, .type = cx_.types.size(), .value = std::ssize(list.elements)};
    if (array->length != nullptr && !fromArgument({.value = array->length}, length)) return false;
    element = array->element;
  } else if (const auto* named = std::get_if<ast::NamedType>(&pattern.form)) {
    const ast::NamePart& last = named->name.parts.back();
    if (last.identifier == "initializer_list" && last.arguments && last.arguments->size() == 1)
      element = last.arguments->front().type;
  }
  return element == nullptr ||
         std::ranges::all_of(list.elements, [&](const Value& one) { return fromValue(*element, one); });
}

// An overload set deduces something only if just one of its functions fits.
bool Deduction::fromOverloads(const ast::Type& pattern, const Value& value) {
  const OverloadSet& set = *value.overloads;
  const TemplateArguments before = arguments_;
  std::vector<TemplateArguments> outcomes;
  for (Function* function : set.functions) {
    if (function->isTemplate()) {
      auto matched =
          set.templateArguments ? matchArguments(*function->source.header, *set.templateArguments) : std::nullopt;
      function = matched ? instanceFor(cx_, *function, std::move(*matched)) : nullptr;
    }
    if (function == nullptr) return true;
    if (fromValue(pattern, lvalue(typeOf(cx_, *function, value.span), nullptr, value.span)))
      outcomes.push_back(arguments_);
    arguments_ = before;
  }
  if (outcomes.size() == 1) arguments_ = outcomes[0];
  return true;
}

bool Deduction::fromValue(const ast::Type& pattern, const Value& value) {
  if (!isDeducible(pattern)) return true;
  const ast::Type& referent = withoutReference(pattern);
  if (value.list != nullptr) return fromList(referent, *value.list);
  if (value.overloads != nullptr) return fromOverloads(pattern, value);
  const ScopedValue bases(mayUseBase_, true);
  if (&referent != &pattern) {
    return fromType(referent,
                    isForwarding(pattern) && value.isLvalue() ? cx_.types.lvalueReferenceTo(value.type) : value.type);
  }
  const Type* actual = cx_.types.decayed(value.type);
  const auto* array = std::get_if<ast::ArrayType>(&pattern.form);
  if (array != nullptr) return actual->isPointer() && fromType(*array->element, actual->target);
  const bool wantsFunction = std::holds_alternative<ast::FunctionType>(pattern.form) && actual->isPointer();
  return fromType(pattern, wantsFunction ? actual->target : actual);
}

bool Deduction::fromCall(const std::vector<ast::Parameter>& parameters, ValueSpan arguments) {
  // No template's argument can have a variable length in it.
  const auto fromPassed = [&](const ast::Type& pattern, const Value& value) {
    const bool decays = value.type != nullptr && &withoutReference(pattern) == &pattern;
    for (const Type* part = decays ? value.type->target : value.type; part != nullptr; part = part->target) {
      if (part->length == kVariableLength) return !isDeducible(pattern);
    }
    return fromValue(pattern, value);
  };
  for (std::size_t i = 0; i < parameters.size() && i < arguments.size(); ++i) {
    const ast::Type& pattern = *parameters[i].type;
    if (parameters[i].expansion) {
      return fromEach(*parameters[i].expansion, arguments.size() - i,
                      [&](std::size_t k) { return fromPassed(pattern, arguments[i + k]); });
    }
    if (!fromPassed(pattern, arguments[i])) return false;
  }
  return true;
}

}  // namespace playground::semantics
