// trail.h: what a guilty operation did, line by line. It is replayed only for the few findings that are told.
#pragma once

#include <optional>
#include <vector>

#include "analysis/audit/finding.h"

namespace playground::analysis {

enum class DeedKind : std::uint8_t {
  Counts,  // the count in `about` goes `from` one number `to` another
  CountsWeak,
  StoresAddress,  // `pointer` gets the address of `about`
  StoresCounter,  // `pointer` gets the counter `about`
  Deletes,        // `about`
  Returns,        // the member, or a helper that is more than an accessor
};

struct Deed {
  DeedKind kind = DeedKind::Returns;
  Moment at{};
  const ir::Function* function = nullptr;  // the innermost of the user's
  Moment via{};                            // where the member called the helper that led there
  const ir::Function* helper = nullptr;    // that one; null for a deed of the member's own
  AllocationId about = 0;
  SmartPointer pointer{};
  std::int64_t from = 0;
  std::int64_t to = 0;
  bool isIdle = false;  // the function that returns has changed no count and deleted nothing

  // An unsigned count may have wrapped around.
  [[nodiscard]] std::int32_t change() const { return static_cast<std::int32_t>(to - from); }
};

// With its helpers, but without what the destructors of its objects do. Empty if the compiler wrote the member.
std::vector<Deed> trailOf(const Analysis& run, const Finding& finding);

// Finds how an object came by the count that it had before its first owner, which may make the finding a CopiedCount.
// False if that was raised by hand, so that the pointer is not to blame. Any other finding is left as it is.
bool traceFirstCount(const Analysis& run, Finding& finding);

// The cause of a fault in `delete p->field;`, if the statement before it was `delete p;`.
std::optional<Finding> deletionOutOfOrder(const Analysis& run, const Fault& fault);

}  // namespace playground::analysis
