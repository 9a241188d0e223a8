// actions.h: which smart pointer is at work, as far as the stack tells.
#pragma once

#include <optional>

#include "analysis/pointer_classes.h"

namespace playground::analysis {

// A member of a smart pointer that is at work, with whatever helpers it has called.
struct PointerAction {
  SmartPointer pointer;
  std::size_t frame = 0;  // of the outermost member that has been called on it
  const ir::Function* member = nullptr;
  SiteId calledAt = kNoSite;
};

std::optional<PointerAction> currentAction(const Memory& memory, const PointerClasses& pointers);

}  // namespace playground::analysis
