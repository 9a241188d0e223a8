// Questions about types: `sizeof`, `alignof`, `typeid`, `decltype` and the library's traits.
#include "program/lecture_names.h"
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/templates.h"
#include "source/function_ref.h"
#include "syntax/headers/standard_headers.h"

namespace playground::semantics {
namespace {

using TypeList = std::vector<const Type*>;

// The parser may have taken a type's name for a value's.
const Type* typeNamedBy(Context& cx, const ast::Expression& expression) {
  if (const auto* parenthesized = std::get_if<ast::Parenthesized>(&expression.form))
    return typeNamedBy(cx, *parenthesized->inner);
  const auto* named = std::get_if<ast::Named>(&expression.form);
  if (named == nullptr || lookUpName(cx, named->name).isEmpty()) return nullptr;
  const Entity& entity = resolveName(cx, named->name).first();
  return entity.isType() ? entity.type : nullptr;
}

Value typeIdOf(Context& cx, const ast::TypeQuery& query, const Type* type, bool isObject, Span span) {
  const Entity* info = findInStd(cx, "type_info");
  if (info == nullptr)
    fail("unknown-name", span, "`typeid` needs its header.", "Add `#include <typeinfo>` at the top.");
  if (type->isClass()) requireComplete(cx, type, span);
  const bool isDynamic = isObject && type->isClass() && type->record->isPolymorphic;
  ir::Node* address = isDynamic ? addressNode(cx, ir::Op::TypeInfo, span, {checkTyped(cx, *query.operand).node})
                                : globalNode(cx, typeInfoOf(cx, type), span);
  return lvalue(cx.types.constIf(true, info->type), address, span);
}

// The effects of `work` where nothing private is in reach; nothing if it is invalid.
std::optional<Effects> tryFromOutside(Context& cx, FunctionRef<void()> work) {
  const ScopedValue scope(cx.scope, cx.global);
  const ScopedValue function(cx.function, nullptr);
  const ScopedValue base(cx.baseBeingBuilt, nullptr);
  const ScopedValue effects(cx.effects, {});
  return succeeds(cx, work) ? std::optional(cx.effects) : std::nullopt;
}

Values imagine(Context& cx, std::span<const Type* const> types) {
  Values values;
  for (const Type* type : types) {
    if (type->isVoid()) fail("invalid", {}, "There are no values of type `void`.");
    values.push_back(declval(cx, type, {}));
  }
  return values;
}

std::optional<Effects> tryConstructing(Context& cx, const TypeList& types) {
  return tryFromOutside(cx, [&] {
    requireObjectType(cx, types[0], {});
    useDestructor(cx, types[0], {});
    directInitialize(cx, types[0], imagine(cx, std::span(types).subspan(1)), {});
  });
}

bool isConvertible(Context& cx, const Type* from, const Type* to) {
  if (from->isVoid() || to->isVoid()) return from->isVoid() && to->isVoid();
  const Value value = declval(cx, from, {});
  return rankConversion(cx, value, to) && tryFromOutside(cx, [&] { copyInitialize(cx, to, value); });
}

bool isTriviallyCopyable(Context& cx, const Type* type) {
  const Class* record = type->innermostElement()->record;
  if (record == nullptr) return type->innermostElement()->isScalar();
  return record->hasTrivialDestructor && std::ranges::all_of(record->methods, [&](Function* method) {
           return method->copyOrMove == CopyOrMove::None || isDeleted(cx, *method) || isTrivial(cx, *method);
         });
}

Value checkNoexcept(Context& cx, const ast::Expression& operand, Span span) {
  const ScopedValue unevaluated(cx.isEvaluated, false);
  const ScopedValue effects(cx.effects, {});
  discard(cx, checkExpression(cx, operand));
  if (cx.effects.isUnsure) refuse(span, "asking whether this library function or function pointer is `noexcept`");
  return constantValue(cx, cx.types.boolean(), cx.effects.mayThrow ? 0 : 1, span);
}

// Without a negative value, clang stores a plain enum as unsigned, though it is promoted to `int`.
const Type* underlyingTypeOf(Context& cx, const Type* type, Span span) {
  if (!type->isEnum()) fail("invalid", span, quote(type) + " is not an enum.");
  const Enum& enumeration = *type->enumeration;
  const bool isUnsigned = !enumeration.isFixed && enumeration.underlying == cx.types.integer() &&
                          std::ranges::none_of(enumeration.enumerators, [](const auto& one) { return one.value < 0; });
  return isUnsigned ? cx.types.of(ast::Builtin::UnsignedInt) : enumeration.underlying;
}

std::optional<bool> answerOfClass(Context& cx, Name trait, const Type* type) {
  if (type->innermostElement()->isClass()) requireComplete(cx, type->innermostElement(), cx.userSite);
  const Class* record = type->record;
  if (trait == "__is_polymorphic") return record != nullptr && record->isPolymorphic;
  if (trait == "__is_final") return record != nullptr && record->isFinal;
  if (trait == "__is_abstract") return record != nullptr && record->pureFunction != nullptr;
  if (trait == "__is_empty") return record != nullptr && record->dataSize == 0;
  if (trait == "__is_trivially_copyable") return isTriviallyCopyable(cx, type);
  if (trait == "__is_trivially_destructible") return !needsDestruction(type);
  if (trait == "__has_virtual_destructor") return record != nullptr && record->destructor->isVirtual();
  if (trait == "__is_destructible" || trait == "__is_nothrow_destructible") {
    const Class* part = type->innermostElement()->record;
    return !type->isVoid() && tryFromOutside(cx, [&] { useDestructor(cx, type, {}); }) &&
           (trait == "__is_destructible" || part == nullptr || isNoexcept(cx, *part->destructor));
  }
  return std::nullopt;
}

std::optional<bool> answerTrait(Context& cx, Name trait, const TypeList& types) {
  if (types.empty()) return std::nullopt;
  const Type* type = types[0];
  const Type* last = types.back();
  if (trait == "__is_same") return type == last;
  if (trait == "__is_class") return type->isClass();
  if (trait == "__is_enum") return type->isEnum();
  if (trait == "__is_integral") return type->isInteger();
  if (trait == "__is_floating_point") return type->isFloating();
  if (trait == "__is_function") return type->isFunction();
  if (trait == "__is_base_of") return type->isClass() && isReferenceRelated(cx, type, last);
  if (trait == "__is_convertible") return isConvertible(cx, type, last);
  if (trait == "__is_constructible") return tryConstructing(cx, types).has_value();
  if (trait == "__is_nothrow_constructible")
    return !tryConstructing(cx, types).value_or(Effects{.mayThrow = true}).mayThrow;
  if (trait == "__is_trivially_constructible")
    return !tryConstructing(cx, types).value_or(Effects{.runsCode = true}).runsCode && !needsDestruction(type);
  if (trait == "__has_vptr")
    return type->isClass() && isComplete(cx, type) && !lookUpIn(cx, *type->record->scope, lecture::kVptr, {}).isEmpty();
  if (trait == "__has_own_allocation") return cx.replacesAllocation;
  if (trait.ends_with("_assignable") || trait == "__is_invocable") {
    const std::optional<Effects> effects = tryFromOutside(cx, [&] {
      const Values values = imagine(cx, types);
      trait == "__is_invocable" ? callValue(cx, values[0], std::span(values).subspan(1), {})
                                : applyBinary(cx, "=", values[0], values.back(), {});
    });
    return effects && !(trait == "__is_nothrow_assignable" && effects->mayThrow) &&
           !(trait == "__is_trivially_assignable" && effects->runsCode);
  }
  return answerOfClass(cx, trait, type);
}

// Some of the library's classes are laid out otherwise than libstdc++'s, and so is whatever holds one.
void requireRealSize(const Type* type, Span span) {
  const Class* record = type->innermostElement()->record;
  if (record == nullptr) return;
  if (isStd(*record, "variant") || record->span.file == syntax::findLibraryHeader("random"))
    refuse(span, "`sizeof` of what is or holds " + quote(*record) + ", whose size here is not a real library's");
  for (const Base& base : record->bases) requireRealSize(base.record->type, span);
  for (const Field* field : record->fields) requireRealSize(field->type, span);
}

}  // namespace

Value checkTypeQuery(Context& cx, const ast::TypeQuery& query, Span span) {
  if (query.kind == ast::QueryKind::Noexcept) return checkNoexcept(cx, *query.operand, span);
  const Type* type =
      query.type != nullptr ? resolveType(cx, *query.type)->withoutReference() : typeNamedBy(cx, *query.operand);
  bool isObject = false;
  if (type == nullptr) {
    const ScopedValue unevaluated(cx.isEvaluated, false);
    const ScopedValue effects(cx.effects, {});
    const Value value = checkTyped(cx, *query.operand);
    type = value.type;
    isObject = !value.isPrvalue();
  } else if (query.kind == ast::QueryKind::SizeOf && query.type == nullptr &&
             !std::holds_alternative<ast::Parenthesized>(query.operand->form)) {
    fail("syntax", span, "After `sizeof`, a type needs parentheses.", "Put `(` before the type and `)` after it.");
  }
  type = type->withoutReference();
  if (query.kind == ast::QueryKind::TypeId) return typeIdOf(cx, query, type, isObject, span);
  requireComplete(cx, type, span);
  if (query.kind == ast::QueryKind::SizeOf && span.isUser()) requireRealSize(type, span);
  if (query.kind == ast::QueryKind::SizeOf && type->isVariableArray()) {
    if (!isObject) refuseVariableArray(span);
    ir::Node* bytes = lengthNode(cx, checkTyped(cx, *query.operand).node, type, cx.types.of(ast::Builtin::Char));
    return prvalue(cx.types.size(), convertNode(cx, bytes, ir::Scalar::U64, span), span);
  }
  return constantValue(cx, cx.types.size(), query.kind == ast::QueryKind::SizeOf ? sizeOf(type) : alignmentOf(type),
                       span);
}

Value checkTypeTrait(Context& cx, const ast::TypeTrait& trait, Span span) {
  TypeList types;
  for (const TemplateArgument& argument : resolveArguments(cx, trait.arguments, span)) {
    if (argument.kind != ArgumentKind::Type) fail("invalid", span, quote(trait.name) + " takes only types.");
    types.push_back(argument.type);
  }
  if (trait.name == "__underlying_value_of" && types.size() == 1)
    return constantValue(cx, underlyingTypeOf(cx, types[0], span), 0, span);
  if (trait.name == "__base_offset_of" && types.size() == 2 && types[0]->isClass() && types[1]->isClass())
    return constantValue(cx, cx.types.difference(), offsetOfBase(*types[0]->record, *types[1]->record, span), span);
  const std::optional<bool> answer = answerTrait(cx, trait.name, types);
  if (!answer) refuse(span, quote(trait.name));
  return constantValue(cx, cx.types.boolean(), *answer ? 1 : 0, span);
}

const Type* decltypeOf(Context& cx, const Value& written) {
  const Value value = typed(cx, written);
  if (written.overloads != nullptr && !written.isParenthesized) return value.type;
  if (value.entity != nullptr && !value.isParenthesized) {
    const Variable* variable = value.entity->as<Variable>();
    return variable != nullptr && variable->isBinding ? value.type : value.entity->type;
  }
  if (value.isPrvalue()) return value.type;
  return value.isLvalue() ? cx.types.lvalueReferenceTo(value.type) : cx.types.rvalueReferenceTo(value.type);
}

}  // namespace playground::semantics
