// inverse_links.h: two links that were each other's inverse, as in a doubly linked list, until one operation.
#pragma once

#include "blame/history.h"

namespace playground::blame {

// `from.link` was made to point to `to`, but `to.back` was left as it had been.
struct BrokenInverse {
  Pointer link = 0;
  Pointer back = 0;
  Pointer from = 0;
  Pointer to = 0;
  Pointer stale = 0;  // what `back` held
  const ir::Field* linkField = nullptr;
  const ir::Field* backField = nullptr;
  Position at = 0;
};

// One that involves `object`, and that the operation which was under way at that position found already there.
std::optional<BrokenInverse> findBrokenInverse(const History& history, AllocationId object, Position position);

// The pointers of a class that lead to others of its kind, each with the offset of its address.
std::vector<Part> linksOf(const Analysis& run, const ir::Shape& shape);

// Whether its objects link to each other and have a destructor, which is then expected to unlink them.
bool keepsOwnLinks(const Analysis& run, const ir::Shape* shape);

}  // namespace playground::blame
