#include "analysis/actions.h"

#include "program/roles.h"

namespace playground::analysis {

std::optional<PointerAction> currentAction(const Memory& memory, const PointerClasses& pointers) {
  constexpr std::size_t kMostHelperFrames = 8;
  const std::vector<Frame>& frames = memory.frames();
  const auto pointerOf = [&](const Frame& frame) {
    return SmartPointer{frame.self != 0 ? pointers.find(frame.owner()) : nullptr, frame.self};
  };

  std::size_t at = frames.size() - 1;
  for (; !pointerOf(frames[at]); --at) {
    if (at == 0 || frames.size() - at > kMostHelperFrames) return std::nullopt;
    // Another object's constructor or destructor acts for itself, unless that object is a part of the pointer.
    const Frame& frame = frames[at];
    const bool beginsOrEnds = frame.is(ir::FunctionKind::Destructor) || isConstructor(*frame.function);
    const bool isOfField = pointerOf(frames[at - 1]) && frames[at - 1].isCalledOnPartAt(frame.self);
    const bool isOfCounter = frame.owner() != nullptr && frame.owner()->role == role::kControlBlock;
    if (beginsOrEnds && !isOfField && !isOfCounter) return std::nullopt;
  }
  // A temporary that a library pointer uses along the way acts for that pointer. What `lock` makes is a new owner.
  const auto actsForCaller = [&](const Frame& frame, const Frame& caller) {
    if (!pointerOf(caller) || caller.function->identifier.starts_with("lock")) return false;
    return caller.self == frame.self || isLibraryLocal(memory.recording(), frame.self);
  };
  while (actsForCaller(frames[at], frames[at - 1])) --at;
  return PointerAction{pointerOf(frames[at]), at, frames[at].function, frames[at].calledAt};
}

}  // namespace playground::analysis
