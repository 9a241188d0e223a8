// routes.h: how the user's text got at the address of a fault.
#pragma once

#include <string>

#include "trace/trace.h"

namespace playground::trace {

// The pointer or reference that an address is reached through, in the user's own text.
struct Route {
  const ir::Node* pointer = nullptr;
  Name field{};
};

Route routeOf(const Trace& trace, const Fault& fault);
// Empty if the route has none that can be quoted.
std::string pointerName(const Trace& trace, const Route& route);
// Whether it went through the unnamed iterator of a range-based `for`.
bool isByRangeFor(const Trace& trace, const Fault& fault);
// "read", "change".
const char* verbFor(Access access);

}  // namespace playground::trace
