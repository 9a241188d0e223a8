#include "machine/hierarchy.h"

#include <algorithm>

namespace playground {

namespace {

int rankOf(const ir::Shape* shape) {
  return shape != nullptr && shape->kind == ir::ShapeKind::Array ? rankOf(shape->target) + 1 : 0;
}

void addOffsets(const ir::Shape& part, std::int32_t offset, const ir::Shape& base, std::vector<std::int32_t>& found) {
  if (&part == &base) found.push_back(offset);
  for (const ir::Field& field : part.fields) {
    if (field.kind == ir::FieldKind::Base && field.isPublic && !field.isVirtual)
      addOffsets(*field.shape, offset + static_cast<std::int32_t>(field.offset), base, found);
  }
}

}  // namespace

std::vector<std::int32_t> baseOffsets(const ir::Shape& derived, const ir::Shape& base, const ir::VirtualTable* table,
                                      std::int32_t pointerOffset) {
  std::vector<std::int32_t> found;
  addOffsets(derived, 0, base, found);
  for (const ir::Field& field : derived.fields) {
    if (!field.isVirtual || !field.isPublic) continue;
    const std::optional<std::int32_t> distance =
        table != nullptr ? distanceToVirtualBase(*table, *field.shape) : std::nullopt;
    addOffsets(*field.shape, distance ? pointerOffset + *distance : static_cast<std::int32_t>(field.offset), base,
               found);
  }
  return found;
}

std::optional<std::int32_t> distanceToVirtualBase(const ir::VirtualTable& table, const ir::Shape& base) {
  for (const ir::Field& field : table.whole->fields) {
    if (field.isVirtual && field.shape == &base) return static_cast<std::int32_t>(field.offset) - table.place;
  }
  return std::nullopt;
}

bool hasVirtualBase(const ir::Shape& shape) { return std::ranges::any_of(shape.fields, &ir::Field::isVirtual); }

const ir::Shape* realShape(const ir::Shape* array, const ir::Shape& written, int outer) {
  int above = rankOf(array) - rankOf(&written) - outer;
  for (; above > 0; --above) array = array->target;
  return above == 0 ? array : nullptr;
}

bool isOrDerivesFrom(const ir::Shape& shape, const ir::Shape* base) {
  return &shape == base || std::ranges::any_of(shape.fields, [&](const ir::Field& field) {
    return field.kind == ir::FieldKind::Base && isOrDerivesFrom(*field.shape, base);
  });
}

std::optional<std::int32_t> matchHandler(const ir::Shape& thrown, const ir::Shape* caught) {
  if (caught == nullptr || caught == &thrown) return 0;
  const bool arePointers = thrown.kind == ir::ShapeKind::Pointer && caught->kind == ir::ShapeKind::Pointer &&
                           thrown.target != nullptr && caught->target != nullptr;
  if (arePointers && thrown.isTargetConst && !caught->isTargetConst) return std::nullopt;
  if (arePointers && caught->target->kind == ir::ShapeKind::Void) return 0;
  const auto offsets = arePointers ? baseOffsets(*thrown.target, *caught->target) : baseOffsets(thrown, *caught);
  return offsets.size() == 1 ? std::optional(offsets[0]) : std::nullopt;
}

bool isEmptyClass(const ir::Shape& shape) {
  return shape.kind == ir::ShapeKind::Class && shape.size == 1 &&
         std::ranges::all_of(shape.fields, [](const ir::Field& field) {
           return field.kind == ir::FieldKind::Base && isEmptyClass(*field.shape);
         });
}

}  // namespace playground
