// `auto [a, b] = whole;`: each name becomes a reference to a part of a hidden variable.
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

std::optional<std::int64_t> tupleSizeOf(Context& cx, const Type* type, Span span) {
  Entity* entity = findInStd(cx, "tuple_size");
  if (entity == nullptr) return std::nullopt;
  const Entity& trait = instantiate(cx, *entity->as<Template>(), {typeArgument(type->plain)}, span);
  if (!isComplete(cx, trait.type)) return std::nullopt;
  const LookupResult found = lookUpIn(cx, *trait.scope, "value", span);
  if (found.isEmpty()) return std::nullopt;
  return requireConstant(cx, decay(cx, entityValue(cx, found.first(), span)).node, span, "A tuple's size");
}

Values partsOf(Context& cx, const Value& whole, std::size_t wanted) {
  const Span span = whole.span;
  Values parts;
  if (whole.type->isArray()) {
    for (std::int64_t i = 0; i < whole.type->length && parts.size() <= wanted; ++i) {
      parts.push_back(applyBinary(cx, "[]", whole, constantValue(cx, cx.types.integer(), i, span), span));
    }
    return parts;
  }
  if (!whole.isClass()) return parts;
  Class* record = whole.type->record;
  if (const auto size = tupleSizeOf(cx, whole.type, span)) {
    const bool hasMember = !lookUpIn(cx, *record->scope, "get", span).isEmpty();
    for (std::int64_t i = 0; i < *size && parts.size() <= wanted; ++i) {
      const TemplateArguments index{{.kind = ArgumentKind::Value, .type = cx.types.size(), .value = i}};
      parts.push_back(hasMember ? callMember(cx, whole, "get", span, index)
                                : callAssociated(cx, "get", whole, span, index));
    }
    return parts;
  }
  while (record->fields.empty() && record->bases.size() == 1) record = record->bases[0].record;
  for (Field* field : record->fields) parts.push_back(fieldValue(cx, whole, *field, span));
  return parts;
}

}  // namespace

void declareBindings(Context& cx, const std::vector<ast::NamePart>& names, Variable& whole, Nodes& code) {
  const Values parts = partsOf(cx, variableValue(cx, whole, whole.span), names.size());
  if (parts.size() != names.size()) {
    fail("invalid", whole.span,
         quote(whole.type->withoutReference()) + " does not have " + std::to_string(names.size()) + " parts to name.");
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Type* type =
        parts[i].isLvalue() ? cx.types.lvalueReferenceTo(parts[i].type) : cx.types.rvalueReferenceTo(parts[i].type);
    Variable& variable = addLocal(cx, names[i].identifier, names[i].span, type, ir::LocalKind::Variable);
    variable.isBinding = true;
    declareName(*cx.scope, variable);
    code.push_back(declareNode(cx, variable, copyInitialize(cx, type, parts[i]), {}));
  }
}

}  // namespace playground::semantics
