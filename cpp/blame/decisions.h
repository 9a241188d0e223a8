// decisions.h: the conditions by which the program came to do something, and what decided them.
#pragma once

#include "blame/trail.h"

namespace playground::blame {

// A condition that decided that a node should run.
struct Guard {
  const ir::Node* condition = nullptr;
  Position at = 0;
  std::optional<bool> held{};  // known if the node lies in one of its branches
  bool isOfPlace = false;      // it tests the place that was asked about
};

// The latest test of `place` itself since `since`, or else the innermost `if` or loop around the event.
std::optional<Guard> guardOf(const History& history, Position position, Pointer place = 0, Position since = 0);
// The event's own, or else that of the call in which it lies, unless `main` made that.
std::optional<Guard> nearestGuardOf(const History& history, Position position);
// Of the access at which the run stopped: the innermost that tests the variable of its index, or else the nearest.
std::optional<Guard> guardOfIndex(const History& history, const ir::Node* index);
// The latest condition that a call had tested by then.
std::optional<Guard> lastTestOf(const History& history, Viewpoint from);

// Of the fields that the condition read, the one that an earlier call changed last.
std::optional<Read> deciderOf(const History& history, const Guard& guard);

}  // namespace playground::blame
