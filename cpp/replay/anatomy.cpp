#include "replay/anatomy.h"

#include <algorithm>

#include "program/roles.h"

namespace playground::replay {
namespace {

void addMembers(const ir::Shape& shape, std::uint32_t offset, bool isWhole, std::vector<Part>& members) {
  for (const ir::Field& field : shape.fields) {
    if (field.isVirtual && !isWhole) continue;
    if (field.kind == ir::FieldKind::Base && field.shape->role.empty()) {
      addMembers(*field.shape, offset + field.offset, false, members);
    } else if (field.kind != ir::FieldKind::VirtualTable) {
      members.push_back({field.shape, offset + field.offset, &field});
    }
  }
}

std::optional<Part> partWith(const ir::Shape& shape, Name ir::Field::*property, Name value) {
  for (const ir::Field& field : shape.fields) {
    if (field.*property == value) return Part{field.shape, field.offset, &field};
    if (field.kind != ir::FieldKind::Base || field.isVirtual) continue;
    if (std::optional<Part> part = partWith(*field.shape, property, value)) {
      part->offset += field.offset;
      return part;
    }
  }
  return std::nullopt;
}

std::optional<Part> partAt(const Part& whole, std::uint32_t offset) {
  const ir::Shape& shape = *whole.shape;
  if (shape.kind == ir::ShapeKind::Array && shape.target->size != 0) {
    return Part{shape.target, offset - (offset - whole.offset) % shape.target->size};
  }
  // Last first, as an empty base shares its place with the member after it.
  for (auto field = shape.fields.rbegin(); field != shape.fields.rend(); ++field) {
    if (field->kind == ir::FieldKind::VirtualTable || (field->isVirtual && whole.isBase())) continue;
    const Part part{field->shape, whole.offset + field->offset, &*field};
    const bool isInBase = offset - part.offset < part.shape->baseSize && !part.shape->fields.empty();
    if (field->kind == ir::FieldKind::Member ? part.contains(offset) : isInBase) return part;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Part> membersOf(const ir::Shape& shape) {
  std::vector<Part> members;
  addMembers(shape, 0, true, members);
  return members;
}

std::optional<Part> partWithRole(const ir::Shape& shape, Name role) { return partWith(shape, &ir::Field::role, role); }

std::optional<Part> partNamed(const ir::Shape& shape, Name name) { return partWith(shape, &ir::Field::name, name); }

std::vector<Part> pathTo(const ir::Shape& element, std::uint32_t offset) {
  std::vector<Part> path{{&element, element.size == 0 ? 0 : offset - offset % element.size}};
  while (const std::optional<Part> inner = partAt(path.back(), offset)) path.push_back(*inner);
  return path;
}

std::optional<std::uint32_t> placeOfVirtualBase(const ir::Shape& element, std::uint32_t offset, const ir::Shape& base) {
  std::optional<std::uint32_t> place;
  for (const Part& part : pathTo(element, offset)) {
    for (const ir::Field& field : part.shape->fields) {
      if (field.isVirtual && field.shape == &base && !part.isBase()) place = part.offset + field.offset;
    }
  }
  return place;
}

bool declares(const ir::Shape& shape, Name memberFunction) {
  const auto inherits = [&](const ir::Field& field) {
    return field.kind == ir::FieldKind::Base && declares(*field.shape, memberFunction);
  };
  const std::vector<Name>& own = shape.memberFunctions;
  return std::find(own.begin(), own.end(), memberFunction) != own.end() ||
         std::any_of(shape.fields.begin(), shape.fields.end(), inherits);
}

bool isContainer(const ir::Shape& shape) {
  return shape.role == role::kSequence || shape.role == role::kLinked || shape.role == role::kText;
}

std::optional<Part> containerIn(const ir::Shape& element, std::uint32_t offset) {
  std::optional<Part> found;
  for (const Part& part : pathTo(element, offset)) {
    const bool isBaseOfFound = found && part.isBase();
    const bool isView = part.shape->identifier == "string_view" || part.shape->identifier == "initializer_list";
    if (isContainer(*part.shape) && !isView && !isBaseOfFound) found = part;
  }
  return found;
}

}  // namespace playground::replay
