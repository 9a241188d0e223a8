// Types that an initializer completes: `auto`, a class template without arguments, an array without a length.
#include "semantics/conversions/conversions.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/deduction.h"

namespace playground::semantics {
namespace {

using Style = ast::InitializerStyle;

Template* bareClassTemplate(Context& cx, const ast::Type& type) {
  const auto* named = std::get_if<ast::NamedType>(&type.form);
  if (named == nullptr || named->name.parts.back().arguments) return nullptr;
  const LookupResult found = lookUpName(cx, named->name, LookupFilter::TypeOrScope);
  return found.isEmpty() ? nullptr : found.first().as<Template>();
}

// The instance that one constructor's parameters suggest, if it then takes the arguments.
const Type* suggestedBy(Context& cx, Template& pattern, const ast::Declaration& constructor, ValueSpan arguments,
                        Span span) {
  ast::TemplateHeader header = *pattern.source.header;
  for (const ast::TemplateHeader& own : constructor.templates) {
    header.parameters.insert(header.parameters.end(), own.parameters.begin(), own.parameters.end());
  }
  const std::vector<ast::Parameter>& parameters = std::get<ast::Function>(constructor.form).type.parameters;
  if (arguments.size() > parameters.size() && (parameters.empty() || !parameters.back().expansion)) return nullptr;
  // The library's classes hold values, as their deduction guides would say.
  Values decayed(arguments.begin(), arguments.end());
  for (Value& value : decayed) {
    if (pattern.isLibrary() && value.type != nullptr)
      value = prvalue(cx.types.decayed(value.type), value.node, value.span);
  }
  Deduction deduction(cx, {&constructor, pattern.source.scope, &header}, Deduction::Mode::Call);
  if (!deduction.fromCall(parameters, decayed)) return nullptr;

  TemplateArguments deduced = deduction.arguments();
  deduced.resize(pattern.source.header->parameters.size());
  const Type* type = nullptr;
  const bool isUsable = succeeds(cx, [&] {
    if (!completeArguments(cx, pattern.declarations, deduced)) return;
    type = instantiate(cx, pattern, flatten(deduced), span).type;
    directInitialize(cx, type, arguments, span);
  });
  return isUsable ? type : nullptr;
}

const Type* deduceFromConstructors(Context& cx, Template& pattern, ValueSpan arguments, Span span) {
  const Type* chosen = nullptr;
  for (const ast::Declaration* member : pattern.source.as<ast::Class>().members) {
    const auto* function = std::get_if<ast::Function>(&member->form);
    if (function == nullptr || function->name.parts.back().identifier != pattern.name) continue;
    const Type* type = suggestedBy(cx, pattern, *member, arguments, span);
    if (type != nullptr && chosen != nullptr && type != chosen)
      refuse(span, "deducing a class template's arguments where several constructors fit");
    if (type != nullptr) chosen = type;
  }
  return chosen;
}

const Type* deduceClass(Context& cx, Template& pattern, ValueSpan written, Span span) {
  if (!pattern.makes<ast::Class>()) refuse(span, "deducing the arguments of an alias template");
  const bool isBraced = written.size() == 1 && written[0].list != nullptr;
  const ValueSpan arguments = isBraced ? ValueSpan(written[0].list->elements) : written;
  if (arguments.size() == 1 && arguments[0].isClass() && arguments[0].type->record->primary == &pattern)
    return arguments[0].type->plain;
  if (isStd(pattern, "shared_ptr") && arguments.size() == 1 && arguments[0].isClass()) {
    const Class& source = *arguments[0].type->record;
    if (source.primary != nullptr && (isStd(*source.primary, "weak_ptr") || isStd(*source.primary, "unique_ptr")))
      return instantiate(cx, pattern, {source.arguments[0]}, span).type;
  }
  if (isStd(pattern, "array") && isBraced && !arguments.empty()) {
    const TemplateArgument length{ArgumentKind::Value, cx.types.size(), std::ssize(arguments)};
    return instantiate(cx, pattern, {typeArgument(cx.types.decayed(typed(cx, arguments[0]).type)), length}, span).type;
  }
  const Type* type = isBraced && !arguments.empty() ? deduceFromConstructors(cx, pattern, written, span) : nullptr;
  if (type == nullptr) type = deduceFromConstructors(cx, pattern, arguments, span);
  if (type != nullptr) return type;
  TemplateArguments defaults(pattern.source.header->parameters.size());
  if (arguments.empty() && completeArguments(cx, pattern.declarations, defaults))
    return instantiate(cx, pattern, {}, span).type;
  fail(arguments.empty() ? "invalid" : "unsupported", span,
       "The playground cannot work out the template arguments of " + quote(pattern.name) + " here.",
       "Write them out in `<>` after its name.");
}

const Type* deduceFromInitializer(Context& cx, const ast::Type& type, Style style, ValueSpan arguments) {
  if (style == Style::Braces) arguments = arguments[0].list->elements;
  if (arguments.size() != 1) fail("invalid", type.span, "`auto` needs one value from which to take its type.");
  const BracedList* list = arguments[0].list;
  if (list == nullptr || list->elements.empty()) return deduceAuto(cx, type, arguments[0]);
  const Type* element = cx.types.decayed(typed(cx, list->elements[0]).type);
  return resolveType(cx, type, initializerListOf(cx, element, type.span));
}

}  // namespace

bool hasPlaceholder(const ast::Type& type) {
  if (const auto* pointer = std::get_if<ast::PointerType>(&type.form)) return hasPlaceholder(*pointer->target);
  if (const auto* reference = std::get_if<ast::ReferenceType>(&type.form)) return hasPlaceholder(*reference->target);
  return std::holds_alternative<ast::AutoType>(type.form);
}

const Type* deduceAuto(Context& cx, const ast::Type& type, const Value& value) {
  const Value known = typed(cx, value);
  const auto* bare = std::get_if<ast::AutoType>(&type.form);
  if (bare != nullptr && bare->isDecltypeAuto) return decltypeOf(cx, known);
  Deduction deduction(cx, {.scope = cx.scope}, Deduction::Mode::Call);
  if (!deduction.fromValue(type, known)) {
    fail("type-mismatch", value.span, "This is " + quote(known.type) + ", but `auto*` needs a plain pointer.");
  }
  return resolveType(cx, type, deduction.placeholder());
}

bool needsDeduction(Context& cx, const ast::Type& type) {
  return hasPlaceholder(type) || bareClassTemplate(cx, type) != nullptr;
}

const Type* declaredType(Context& cx, const ast::Type& type, Style style, ValueSpan arguments) {
  if (hasPlaceholder(type)) return deduceFromInitializer(cx, type, style, arguments);
  if (Template* pattern = bareClassTemplate(cx, type))
    return cx.types.constIf(type.isConst, deduceClass(cx, *pattern, arguments, type.span));
  const Type* resolved = resolveType(cx, type);
  if (resolved->length != kUnknownLength || arguments.size() != 1) return resolved;
  return cx.types.arrayOf(resolved->target, countElements(cx, resolved->target, arguments[0]));
}

}  // namespace playground::semantics
