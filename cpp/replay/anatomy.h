// anatomy.h: finding one's way around a shape.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "program/shape.h"

namespace playground::replay {

// A field, base or element, `offset` bytes into the whole that was asked about.
struct Part {
  const ir::Shape* shape = nullptr;
  std::uint32_t offset = 0;
  const ir::Field* field = nullptr;  // null for an element, and for the whole

  [[nodiscard]] bool isBase() const { return field != nullptr && field->kind == ir::FieldKind::Base; }
  [[nodiscard]] bool contains(std::uint32_t byte) const { return byte - offset < shape->size; }
};

// The data members of a class, with those of its bases in their place. A base that has a role stays whole.
std::vector<Part> membersOf(const ir::Shape& shape);

// Looks in the bases too, but not in virtual ones, whose place depends on the whole object.
std::optional<Part> partWithRole(const ir::Shape& shape, Name role);
std::optional<Part> partNamed(const ir::Shape& shape, Name name);

// All that holds the byte at `offset` in a row of `element`s, from that element inwards.
std::vector<Part> pathTo(const ir::Shape& element, std::uint32_t offset);

// Where the virtual `base` lies of the object at `offset` in a row of `element`s.
std::optional<std::uint32_t> placeOfVirtualBase(const ir::Shape& element, std::uint32_t offset, const ir::Shape& base);

bool declares(const ir::Shape& shape, Name memberFunction);
bool isContainer(const ir::Shape& shape);
// The innermost container, other than a view, that holds the byte at `offset` in a row of `element`s.
std::optional<Part> containerIn(const ir::Shape& element, std::uint32_t offset);

inline bool isInteger(const ir::Shape& shape) {
  return shape.kind == ir::ShapeKind::Number && ir::isInteger(shape.scalar);
}

}  // namespace playground::replay
