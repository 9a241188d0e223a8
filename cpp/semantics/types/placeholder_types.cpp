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
    return cx.types.constIf(type.isConst, deduceClass(cx, *pattern, style, arguments, type.span));
  const Type* resolved = resolveType(cx, type);
  if (resolved->length != kUnknownLength || arguments.size() != 1) return resolved;
  return cx.types.arrayOf(resolved->target, countElements(cx, resolved->target, arguments[0]));
}

}  // namespace playground::semantics
