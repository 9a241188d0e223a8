// Enumerations.
#include "semantics/declarations/declarations.h"

namespace playground::semantics {
namespace {

Enum& findOrAddEnum(Context& cx, const ast::Declaration& declaration) {
  const auto& written = std::get<ast::Enum>(declaration.form);
  for (Entity* earlier : membersNamed(*cx.scope, written.name.identifier)) {
    auto* forwardDeclared = earlier->as<Enum>();
    if (forwardDeclared != nullptr && forwardDeclared->enumerators.empty()) return *forwardDeclared;
  }
  auto* created = newEntity<Enum>(cx, written.name.identifier, written.name.span, cx.scope);
  describeEntity(*created, declaration);
  created->isScoped = written.isScoped;
  created->underlying =
      written.underlying != nullptr ? resolveType(cx, *written.underlying)->plain : cx.types.integer();
  if (!created->underlying->isInteger())
    fail("invalid", written.name.span, "An enum's underlying type must be an integer.");
  created->type = cx.types.create({.kind = TypeKind::Enum, .enumeration = created});
  created->scope = newScope(cx, ScopeKind::Enum, cx.scope);
  declareName(*cx.scope, *created);
  return *created;
}

bool holds(Context& cx, const Type* type, std::int64_t value) {
  return convertNode(cx, constantNode(cx, ir::Scalar::I64, value), scalarOf(type), {})->number == value;
}

}  // namespace

void declareEnum(Context& cx, const ast::Declaration& declaration) {
  const auto& written = std::get<ast::Enum>(declaration.form);
  Enum& enumeration = findOrAddEnum(cx, declaration);
  const bool isFixed = written.isScoped || written.underlying != nullptr;
  const ScopedValue scope(cx.scope, enumeration.scope);
  std::vector<Constant*> constants;
  std::uint64_t next = 0;
  for (const ast::Enumerator& enumerator : written.enumerators) {
    auto* constant =
        newEntity<Constant>(cx, enumerator.name, enumerator.span, written.isScoped ? cx.scope : enumeration.home);
    constant->value = enumerator.value != nullptr
                          ? checkConstant(cx, *enumerator.value, "An enumerator's value").node->number
                          : static_cast<std::int64_t>(next);
    next = static_cast<std::uint64_t>(constant->value) + 1;
    enumeration.enumerators.push_back({enumerator.name, constant->value});
    if (!holds(cx, enumeration.underlying, constant->value)) {
      if (isFixed)
        fail("invalid", enumerator.span, "This value does not fit in " + quote(enumeration.underlying) + ".");
      const Type* wider = cx.types.of(ast::Builtin::UnsignedInt);
      const bool fits =
          std::ranges::all_of(enumeration.enumerators, [&](const auto& one) { return holds(cx, wider, one.value); });
      enumeration.underlying = fits ? wider : cx.types.difference();
    }
    // Until the closing brace, the enumerators are plain integers.
    constant->type = enumeration.underlying;
    constant->access = declaration.access;
    declareName(*cx.scope, *constant);
    if (!written.isScoped) declareName(*enumeration.home, *constant);
    constants.push_back(constant);
  }
  for (Constant* constant : constants) constant->type = enumeration.type;
  enumeration.isFixed = isFixed;
}

}  // namespace playground::semantics
