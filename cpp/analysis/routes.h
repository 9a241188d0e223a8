// routes.h: how the user's text got at the address of a fault.
#pragma once

#include <optional>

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

// The latest store to the variable that a route starts from.
struct Nulling {
  const ir::Local* variable = nullptr;
  Moment at{};
  bool isByMove = false;
};

// Nothing if the route starts from no variable.
std::optional<Nulling> nullingOf(const StepView& view, const Route& route);

}  // namespace playground::analysis
