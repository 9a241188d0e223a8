// trail.h: where a value came from, copy by copy.
//
// Each hop is found by working out again the expression that was stored, and is kept only if the place that it names
// held that very value then. So a trail may stop short, but does not stray.
#pragma once

#include <algorithm>

#include "blame/evaluation.h"

namespace playground::blame {

enum class HopKind : std::uint8_t {
  Stored,
  Passed,    // a parameter's first value
  Shuffled,  // a container moved or copied its element
  MovedFrom,
  This,
  Returned,
};

struct Hop {
  HopKind kind = HopKind::Stored;
  Pointer place = 0;  // none for This and Returned
  Position at = 0;
};

struct Trail {
  std::vector<Hop> hops;  // the latest first

  // The hop that had the value at that moment; null if the trail does not reach back so far.
  [[nodiscard]] const Hop* keeperAt(Position moment) const;
  [[nodiscard]] bool has(HopKind kind) const { return std::ranges::count(hops, kind, &Hop::kind) > 0; }
  [[nodiscard]] const Hop* find(Pointer place) const;
};

// Of the pointer into `target` by which the event at that position, or the fault at the end, got there.
Trail trailOfAccess(const History& history, Position position, AllocationId target);
// Of what a place held: a pointer's target, or a number.
Trail trailOfPlace(const History& history, Pointer place, ir::Scalar scalar, Position before);

// The end of a heap object.
struct Ending {
  Position begin = 0;  // before its destructor
  Position done = 0;
  Trail through;
};

std::optional<Ending> endingOf(const History& history, AllocationId object);

// A number that an expression read, and where it first got that value.
struct Ingredient {
  Pointer place = 0;
  std::int64_t value = 0;
  Hop source;
};

std::vector<Ingredient> ingredientsOf(const History& history, const ir::Node& expression, Viewpoint from);

}  // namespace playground::blame
