// What the running program is told of each type.
#include "program/roles.h"
#include "semantics/linking/linker.h"
#include "semantics/values/value.h"

namespace playground::semantics {
namespace {

ir::ShapeKind shapeKindOf(const Type* type) {
  switch (type->kind) {
    case TypeKind::Integer:
    case TypeKind::Floating:
      return type->isCharacter() ? ir::ShapeKind::Character : ir::ShapeKind::Number;
    case TypeKind::LvalueReference:
    case TypeKind::RvalueReference:
      return ir::ShapeKind::Reference;
    case TypeKind::Void:
      return ir::ShapeKind::Void;
    case TypeKind::Enum:
      return ir::ShapeKind::Enum;
    case TypeKind::Array:
      return ir::ShapeKind::Array;
    case TypeKind::Function:
      return ir::ShapeKind::Function;
    case TypeKind::Class:
      return ir::ShapeKind::Class;
    case TypeKind::Pointer:
    case TypeKind::NullPointer:
      return ir::ShapeKind::Pointer;
  }
  __builtin_unreachable();
}

std::uint32_t clamped(std::int64_t number) { return std::clamp<std::int64_t>(number, 0, INT32_MAX); }

// A union is one opaque field with all its members' names, since nothing tracks which member is active.
ir::Field describeUnion(Context& cx, const Class& record, const Field& first) {
  std::string names;
  std::int64_t size = 0;
  for (const Field* field : record.fields) {
    if (field->sharesWith != &first) continue;
    names += (names.empty() ? "" : " or ") + std::string(field->name);
    size = std::max(size, sizeOf(field->type));
  }
  const ir::Shape* shape = cx.arena.make(
      ir::Shape{.kind = ir::ShapeKind::Class, .name = "union", .size = clamped(size), .role = role::kOpaque});
  return {ir::FieldKind::Member, cx.arena.keep("(" + names + ")"), shape, clamped(first.offset), first.span};
}

void describeClass(Context& cx, const Class& record, ir::Shape& shape) {
  shape.span = record.span;
  shape.role = record.role;
  shape.identifier = record.name;
  shape.isLambda = record.isLambda;
  if (record.primary != nullptr) shape.templateName = record.name;
  if (record.progress != Progress::Done) return;
  if (!record.hasTrivialDestructor && record.destructor->code != nullptr)
    shape.destructor = record.destructor->symbol->function;
  if (record.hasTable() && record.primaryBase == nullptr) {
    shape.fields.push_back(
        {.kind = ir::FieldKind::VirtualTable, .shape = shapeOf(cx, cx.types.pointerTo(cx.types.nothing()))});
  }
  shape.baseSize = clamped(record.virtualBases.empty() ? record.size : record.dataSize);
  shape.tables = record.tables;
  const auto addBase = [&](const Base& base) {
    shape.fields.push_back({.kind = ir::FieldKind::Base,
                            .shape = shapeOf(cx, base.record->type),
                            .offset = clamped(base.offset),
                            .isPublic = base.access == ast::Access::Public,
                            .isVirtual = base.isVirtual});
  };
  for (const Base& base : record.virtualBases) addBase(base);
  for (const Base& base : record.bases) {
    if (!base.isVirtual) addBase(base);
  }
  for (const Field* field : record.fields) {
    if (field->sharesWith != nullptr) {
      if (field->sharesWith == field) shape.fields.push_back(describeUnion(cx, record, *field));
      continue;
    }
    shape.fields.push_back({ir::FieldKind::Member, field->name, shapeOf(cx, field->type), clamped(field->offset),
                            field->span, field->role, field->access == ast::Access::Public});
  }
  shape.hasConstructorTemplate =
      std::ranges::any_of(record.constructors, [](const Function* one) { return one->isTemplate(); });
  for (const Function* method : record.methods) {
    if (method->source) shape.memberFunctions.push_back(method->name);
  }
}

}  // namespace

const ir::Shape* shapeOf(Context& cx, const Type* type) {
  type = type->plain;
  if (type->shape == nullptr) {
    ir::Shape*& shared = symbolOf(cx, type).shape;
    if (shared == nullptr) shared = cx.arena.make(ir::Shape{.kind = shapeKindOf(type), .scalar = scalarOf(type)});
    type->shape = shared;
    cx.shapedTypes.push_back(type);
  }
  return type->shape;
}

void finishShapes(Context& cx) {
  while (!cx.shapedTypes.empty()) {
    const Type* type = cx.shapedTypes.back();
    cx.shapedTypes.pop_back();
    ir::Shape shape{.kind = shapeKindOf(type), .scalar = scalarOf(type)};
    shape.name = nameOf(type);
    shape.isPlainChar = type->isCharacter() && type->builtin == ast::Builtin::Char;
    shape.isRvalueReference = type->isRvalueReference();
    shape.size = clamped(sizeOf(type));
    shape.isVariable = type->isVariableArray();
    shape.length = clamped(type->length);
    if (type->target != nullptr) shape.target = shapeOf(cx, type->target);
    shape.isTargetConst = type->target != nullptr && type->target->isConst;
    if (type->isNullPointer()) shape.target = shapeOf(cx, cx.types.nothing());
    if (type->isEnum()) shape.enumerators = type->enumeration->enumerators;
    if (type->isClass()) describeClass(cx, *type->record, shape);
    // Another unit may know more of it: a definition, or a use of its destructor or a constructor.
    const bool isDefined =
        type->isClass() ? type->record->progress == Progress::Done : type->isEnum() && !shape.enumerators.empty();
    if (isDefined && cx.linker.hasSeveralUnits) compareDefinitions(cx, type, shape);
    if (shape.destructor == nullptr) shape.destructor = type->shape->destructor;
    if (shape.tables.empty()) shape.tables = type->shape->tables;
    if (isDefined || type->shape->size == 0) *type->shape = std::move(shape);
  }
}

}  // namespace playground::semantics
