// handling.h: the last function that had a pointer to something, and so the last that could have freed or set it.
#pragma once

#include "blame/evaluation.h"

namespace playground::blame {

struct Handling {
  const Call* call = nullptr;
  Position at = 0;                          // the statement that read the pointer
  const ir::Node* skippedDelete = nullptr;  // in that function, of a pointer that led there
};

// Only the student's functions count, apart from `main`.
std::optional<Handling> lastHandling(const History& history, AllocationId object, Position before);

// Where the run stopped at a deletion: one of another form further down that function, of the same object.
const ir::Node* otherDeleteOf(const History& history, AllocationId object);

// Whether an object of that type ended during the call. Null stands for any type.
bool freesAny(const History& history, const Call& call, const ir::Shape* type);
// What a `delete` or a call of `free` is given; null for any other node.
const ir::Node* freedBy(const ir::Node* node);

}  // namespace playground::blame
