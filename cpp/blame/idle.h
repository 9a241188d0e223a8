// idle.h: what had no effect. A change that was meant for a pointer, and never reached it.
#pragma once

#include <span>

#include "blame/trail.h"

namespace playground::blame {

enum class IdleKind : std::uint8_t {
  OwnCopy,       // a parameter is changed and never read, and the caller's pointer stays as it was
  HiddenMember,  // a variable takes the value, and the member of the same name does not
  Dropped,       // a call's result is not used
};

struct Idle {
  IdleKind kind = IdleKind::Dropped;
  Position at = 0;
  const Call* call = nullptr;          // in which the variable was set; or the one whose result was dropped
  const ir::Local* local = nullptr;    // none for Dropped
  Pointer value = 0;                   // if it is a pointer
  Pointer meant = 0;                   // the place that kept its old value, if that is known
  const ir::Node* argument = nullptr;  // of a dropped call: the one that `meant` was given as
};

// What came to harm: places whose old value was then used, or an object that was then lost.
struct Harm {
  std::span<const Hop> stale{};
  AllocationId lost = 0;
};

// The latest before that position which bears on the harm.
std::optional<Idle> findIdle(const History& history, const Harm& harm, Position before);

// If the run stopped at a read of a variable in its own initializer. `meant` is the member that it hides, if any.
std::optional<Idle> findSelfInitialization(const History& history, Pointer unset);

// If the run stopped at an unset argument, which the function that it is for sets before it reads it.
struct OutParameter {
  const ir::Function* function = nullptr;
  const ir::Local* parameter = nullptr;
};

std::optional<OutParameter> findOutParameter(const History& history);

// Whether it is one of the library's algorithms that only move elements to the front, and return the new end.
bool onlyCompacts(const ir::Function& function);

}  // namespace playground::blame
