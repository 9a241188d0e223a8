// paths.h: the way from a variable or an object to one of its parts, as a student could write it.
#pragma once

#include <vector>

#include "replay/anatomy.h"

namespace playground::analysis {

// `.field` or `[index]`.
struct Selector {
  Name field{};
  std::uint32_t index = 0;
  bool isIndex = false;
};

// To the byte at `offset` of the `whole` that holds it. It stops at the part that is a `shape`, and before the
// library's private parts.
std::vector<Selector> selectorsTo(const ir::Shape& whole, std::uint32_t offset, const ir::Shape* shape);

// Whether the `shape` at that byte is a field that a student can see, and not the whole or one of its bases.
bool isMemberAt(const ir::Shape& whole, std::uint32_t offset, const ir::Shape* shape);

// The `unique_ptr` whose deleter is the `shape` at that byte, or null. A deleter without fields has no name in it.
const ir::Shape* pointerWithDeleterAt(const ir::Shape& whole, std::uint32_t offset, const ir::Shape* shape);

}  // namespace playground::analysis
