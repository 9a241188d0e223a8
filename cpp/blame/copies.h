// copies.h: the classic mistakes in copying, moving and assigning an object that holds a raw pointer.
#pragma once

#include "blame/trail.h"

namespace playground::blame {

// Two objects of one class came to hold one address, and one of them deleted what it pointed to.
struct SharedByCopy {
  const ir::Shape* type = nullptr;
  const Call* call = nullptr;  // of the constructor or assignment; null for a copy that needed none
  Position at = 0;             // where the program asked for it
  Hop copy;
  Pointer source = 0;  // the place that was copied, if it is known

  [[nodiscard]] bool isCompilers() const { return call == nullptr || !call->isUsers(); }
  bool isAssignment = false;
  bool isMove = false;
};

// `used` is the trail of the pointer that came to harm afterwards.
std::optional<SharedByCopy> findSharedByCopy(const History& history, const Ending& ending, const Trail& used);

// The assignment of the user's that is under way at that position, if both its sides are one object.
const Call* selfAssignmentAt(const History& history, Position position);
// Where a function compares `this` with an address; null if it does not.
const ir::Node* testOfThis(const ir::Function& function);

// The parameter that an object was copied into, and the function that takes it.
struct ByValue {
  const ir::Function* function = nullptr;
  const ir::Local* parameter = nullptr;
};

std::optional<ByValue> parameterAt(const History& history, Pointer object, Position made);

}  // namespace playground::blame
