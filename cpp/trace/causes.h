// causes.h: why the step on show is happening, as far as the stack tells.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trace/trace.h"

namespace playground::trace {

// A member of a smart pointer that is at work, with whatever helpers it has called.
struct PointerAction {
  SmartPointer pointer;
  std::size_t frame = 0;  // of the outermost member that has been called on it
  const ir::Function* member = nullptr;
  SiteId calledAt = kNoSite;
};

std::optional<PointerAction> currentAction(const Trace& trace);
// The action that is deleting `object` because it owned it; nothing for a deletion by hand.
std::optional<PointerAction> ownerDeleting(const Trace& trace, AllocationId object);
std::string nameOf(const Trace& trace, SmartPointer pointer);

// Completes a sentence about the object whose destructor is running in that frame: "goes out of scope".
std::string whyItEnds(const Trace& trace, std::size_t frame);

// The library function that the user's code called, if the innermost frame is the library's.
const Frame* libraryCall(const Memory& memory);

// The slot of a hand-built vtable through which the innermost call came.
struct Slot {
  Name name;
  Pointer vptr = 0;
  Pointer address = 0;
};

std::optional<Slot> slotInUse(const Trace& trace);

// A pointer to something, as the student sees it: a smart pointer is one, though it has two fields.
struct Holder {
  Pointer address = 0;
  const ir::Shape* shape = nullptr;
  const PointerClass* smart = nullptr;
};

// The live pointers to an allocation, leaving out the library's own.
std::vector<Holder> holdersOf(const Trace& trace, AllocationId id);

}  // namespace playground::trace
