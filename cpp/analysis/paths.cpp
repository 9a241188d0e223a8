#include "analysis/paths.h"

#include "program/roles.h"

namespace playground::analysis {

std::vector<Selector> selectorsTo(const ir::Shape& whole, std::uint32_t offset, const ir::Shape* shape) {
  const std::vector<replay::Part> path = replay::pathTo(whole, offset);
  std::vector<Selector> selectors;
  for (std::size_t i = 1; i < path.size() && path[i - 1].shape != shape; ++i) {
    const replay::Part& outer = path[i - 1];
    const ir::Field* field = path[i].field;
    if (field == nullptr) {
      selectors.push_back({.index = (path[i].offset - outer.offset) / path[i].shape->size, .isIndex = true});
    } else if (field->kind == ir::FieldKind::Member && field->role != role::kPayload) {
      if (!outer.shape->span.isUser() && (!field->role.empty() || !field->isPublic)) break;
      selectors.push_back({field->name});
    }
  }
  return selectors;
}

}  // namespace playground::analysis
