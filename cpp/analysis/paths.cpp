#include "analysis/paths.h"

#include <algorithm>

#include "machine/hierarchy.h"
#include "program/roles.h"

namespace playground::analysis {

std::vector<Selector> selectorsTo(const ir::Shape& whole, std::uint32_t offset, const ir::Shape* shape) {
  const std::vector<replay::Part> path = replay::pathTo(whole, offset);
  if (shape != nullptr && shape->isVariable) shape = realShape(&whole, *shape);
  std::vector<Selector> selectors;
  for (std::size_t i = 1; i < path.size() && path[i - 1].shape != shape; ++i) {
    const replay::Part& outer = path[i - 1];
    const ir::Field* field = path[i].field;
    if (field == nullptr) {
      selectors.push_back({.index = (path[i].offset - outer.offset) / path[i].shape->size, .isIndex = true});
    } else if (field->kind == ir::FieldKind::Member && field->role != role::kPayload) {
      const bool isInternal = !field->role.empty() || !field->isPublic || outer.shape->role == role::kOpaque;
      if (!outer.shape->span.isUser() && isInternal) break;
      selectors.push_back({field->name});
    }
  }
  return selectors;
}

bool isMemberAt(const ir::Shape& whole, std::uint32_t offset, const ir::Shape* shape) {
  return shape != nullptr && std::ranges::count(replay::pathTo(whole, offset), shape, &replay::Part::shape) > 0 &&
         !selectorsTo(whole, offset, shape).empty();
}

const ir::Shape* pointerWithDeleterAt(const ir::Shape& whole, std::uint32_t offset, const ir::Shape* shape) {
  if (shape == nullptr || shape->kind != ir::ShapeKind::Class || !shape->span.isUser()) return nullptr;
  for (const replay::Part& part : replay::pathTo(whole, offset)) {
    if (part.shape == shape) break;
    if (part.shape->role == role::kSoleOwner && isOrDerivesFrom(*part.shape, shape)) return part.shape;
  }
  return nullptr;
}

}  // namespace playground::analysis
