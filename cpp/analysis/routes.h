// routes.h: how the user's text got at the address of a fault.
#pragma once

#include "analysis/analysis.h"

namespace playground::analysis {

// The pointer or reference that an address is reached through, in the user's own text.
struct Route {
  const ir::Node* pointer = nullptr;
  Name field{};

  [[nodiscard]] bool isThis() const { return pointer != nullptr && pointer->op == ir::Op::This; }
};

Route routeOf(const StepView& view, const Fault& fault);
// Whether it went through the unnamed iterator of a range-based `for`.
bool isByRangeFor(const StepView& view, const Fault& fault);

}  // namespace playground::analysis
