// causes.h: why a step is happening, as far as the stack and the step's own writes tell.
#pragma once

#include <optional>
#include <vector>

#include "analysis/actions.h"
#include "analysis/analysis.h"

namespace playground::analysis {

inline std::optional<PointerAction> currentAction(const StepView& view) {
  return currentAction(view.memory(), view.run.pointers);
}
// The action that is deleting `object` because it owned it; nothing for a deletion by hand.
std::optional<PointerAction> ownerDeleting(const StepView& view, AllocationId object);

// Why an object's destructor is running.
enum class EndReason : std::uint8_t {
  WithCaller,   // it is a field or an element of the object whose destructor called its own
  WithBlock,    // it is a part of a heap block that is being deleted
  Deleted,      // it is the whole of that block
  ByContainer,  // the caller is a member of its container, such as `erase`
  Explicit,     // the program or the library destroys it before its time
  ProgramEnd,
  ScopeEnd,
  StatementEnd,  // a temporary
  CallEnd,       // a parameter
  Unwinding,
  FailedConstruction,  // it is a field of an object whose constructor threw
};

EndReason endReasonOf(const StepView& view, std::size_t destructorFrame);

// The library function that the user's code called, if the innermost frame is the library's.
const Frame* libraryCall(const Memory& memory);

// The slot of a hand-built vtable through which the innermost call came.
struct Slot {
  Name name;
  Pointer vptr = 0;
  Pointer address = 0;
};

std::optional<Slot> slotInUse(const StepView& view);

// A smart pointer whose address this step set.
struct Handover {
  SmartPointer pointer;
  Pointer before;
  Pointer after;
};

std::vector<Handover> handovers(const StepView& view);

}  // namespace playground::analysis
