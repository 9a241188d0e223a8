#include "machine/hierarchy.h"

#include <algorithm>

namespace playground {

std::vector<std::uint32_t> baseOffsets(const ir::Shape& derived, const ir::Shape& base) {
  std::vector<std::uint32_t> found;
  std::vector<ir::Field> pending{{.shape = &derived}};
  while (!pending.empty()) {
    const ir::Field part = pending.back();
    pending.pop_back();
    if (part.shape == &base) found.push_back(part.offset);
    for (const ir::Field& field : part.shape->fields) {
      if (field.kind == ir::FieldKind::Base && field.isPublic)
        pending.push_back({.shape = field.shape, .offset = part.offset + field.offset});
    }
  }
  return found;
}

bool isOrDerivesFrom(const ir::Shape& shape, const ir::Shape* base) {
  return &shape == base || std::ranges::any_of(shape.fields, [&](const ir::Field& field) {
    return field.kind == ir::FieldKind::Base && isOrDerivesFrom(*field.shape, base);
  });
}

std::optional<std::uint32_t> matchHandler(const ir::Shape& thrown, const ir::Shape* caught) {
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
