#include "semantics/types/types.h"

#include <algorithm>
#include <cassert>

#include "semantics/entities.h"
#include "source/limits.h"

namespace playground::semantics {

using ast::Builtin;
using ir::Scalar;

bool Type::actsAsInteger() const { return isInteger() || (isEnum() && !enumeration->isScoped); }

const Type* Type::innermostElement() const {
  const Type* type = this;
  while (type->isArray()) type = type->target;
  return type;
}

Types::Types(Arena& arena) : arena_(arena), nullPointer_(create({.kind = TypeKind::NullPointer})) {
  for (std::size_t i = 0; i < builtins_.size(); ++i) {
    const auto builtin = static_cast<Builtin>(i);
    const TypeKind numberKind = isFloating(builtin) ? TypeKind::Floating : TypeKind::Integer;
    builtins_[i] = create({.kind = builtin == Builtin::Void ? TypeKind::Void : numberKind, .builtin = builtin});
  }
}

const Type* Types::create(Type type) {
  if (type.target != nullptr) type.depth = type.target->depth + 1;
  for (const Type* parameter : type.parameters) type.depth = std::max(type.depth, parameter->depth + 1);
  int outerLevels = type.depth - 1;
  const NestingGuard nesting(outerLevels, {}, "Types");
  Type* created = arena_.make(std::move(type));
  if (created->plain == nullptr) created->plain = created;
  return created;
}

const Type* Types::constIf(bool isConst, const Type* type) {
  if (!isConst || type->isConst || type->isReference() || type->isFunction()) return type;
  if (type->isArray()) return arrayOf(constIf(true, type->target), type->length);
  if (type->asConst == nullptr) {
    Type twin = *type;
    twin.isConst = true;
    twin.indirections = {};
    type->asConst = create(std::move(twin));
  }
  return type->asConst;
}

const Type* Types::indirection(TypeKind kind, const Type* target) {
  assert(!target->isReference());
  const Type*& known = target->indirections[kind == TypeKind::Pointer ? 0 : kind == TypeKind::LvalueReference ? 1 : 2];
  if (known == nullptr) known = create({.kind = kind, .target = target});
  return known;
}

const Type* Types::lvalueReferenceTo(const Type* target) {
  return indirection(TypeKind::LvalueReference, target->withoutReference());
}

const Type* Types::rvalueReferenceTo(const Type* target) {
  return target->isReference() ? target : indirection(TypeKind::RvalueReference, target);
}

const Type* Types::arrayOf(const Type* element, std::int64_t length) {
  const Type*& known = arrays_[{element, length}];
  if (known == nullptr) {
    known = create({.kind = TypeKind::Array,
                    .isConst = element->isConst,
                    .plain = element->isConst ? arrayOf(element->plain, length) : nullptr,
                    .target = element,
                    .length = length});
  }
  return known;
}

const Type* Types::function(const Type* result, std::vector<const Type*> parameters, bool isVariadic) {
  std::vector<const Type*> key = parameters;
  key.push_back(result);
  if (isVariadic) key.push_back(nullptr);
  const Type*& known = functions_[key];
  if (known == nullptr) {
    known = create(
        {.kind = TypeKind::Function, .isVariadic = isVariadic, .target = result, .parameters = std::move(parameters)});
  }
  return known;
}

const Type* Types::decayed(const Type* type) {
  if (type->isArray()) return pointerTo(type->target);
  return type->isFunction() ? pointerTo(type) : type->plain;
}

const Type* Types::promoted(const Type* type) const {
  if (type->isEnum()) type = type->enumeration->underlying;
  return promotesToInt(type->builtin) ? integer() : type->plain;
}

const Type* Types::commonArithmetic(const Type* left, const Type* right) const {
  const Builtin first = promoted(left)->builtin;
  const Builtin second = promoted(right)->builtin;
  const Builtin higher = std::max(first, second);
  // The one pair in which the higher rank cannot hold the lower.
  const bool needsUnsigned = higher == Builtin::LongLong && std::min(first, second) == Builtin::UnsignedLong;
  return of(needsUnsigned ? Builtin::UnsignedLongLong : higher);
}

Scalar scalarOf(const Type* type) {
  static constexpr std::array kOfBuiltin{Scalar::None, Scalar::Bool, Scalar::I8,  Scalar::I8,  Scalar::U8,
                                         Scalar::I16,  Scalar::U16,  Scalar::I32, Scalar::U32, Scalar::I64,
                                         Scalar::U64,  Scalar::I64,  Scalar::U64, Scalar::F32, Scalar::F64};
  static_assert(kOfBuiltin.size() == kBuiltinCount);
  if (type->isEnum()) return scalarOf(type->enumeration->underlying);
  if (type->isPointer() || type->isReference() || type->isNullPointer()) return Scalar::Pointer;
  return kOfBuiltin[static_cast<std::size_t>(type->builtin)];
}

std::int64_t sizeOf(const Type* type) {
  if (!type->isArray()) return type->isClass() ? type->record->size : sizeOf(scalarOf(type));
  // Far past any limit, and safe to add up.
  constexpr std::int64_t kCeiling = std::int64_t{1} << 44;
  const std::int64_t element = sizeOf(type->target);
  if (type->length <= 0) return 0;
  return element > kCeiling / type->length ? kCeiling : element * type->length;
}

std::int64_t alignmentOf(const Type* type) {
  const Type* element = type->innermostElement();
  return element->isClass() ? element->record->alignment : sizeOf(element);
}

}  // namespace playground::semantics
