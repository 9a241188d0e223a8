// line_effects.h: what the next line does, from a step until control leaves it.
//
// A line takes in every destructor and every member of a smart pointer that it sets off, since a pause in one would
// give a deletion away. It pauses on entering any other function that is written on another line.
#pragma once

#include <optional>
#include <vector>

#include "analysis/analysis.h"

namespace playground::analysis {

enum class LineEnd : std::uint8_t {
  Line,
  Statement,  // which has run on over further lines
  Call,       // it has entered LineEffects::entered
  Program,    // it is no line, but what follows the last: a snippet's variables end, and the static ones
};

struct PointerWrite {
  Holder pointer;
  Span writtenAs{};        // the left side of the user's assignment
  bool isLiteral = false;  // the text itself says that it becomes null
};

struct LineEffects {
  Span span{};
  LineEnd end = LineEnd::Line;
  const ir::Function* entered = nullptr;
  std::vector<const CountChange*> counts{};  // the last of each counter, in the order of their first
  std::vector<AllocationId> made{};          // entries of the catalog
  std::vector<PointerWrite> writes{};  // the first few pointers that it sets, other than by constructing an object
};

// Advances `view` to the end of the line. Nothing at the end of the run, or if the line takes too long to follow.
std::optional<LineEffects> playLine(StepView& view);

}  // namespace playground::analysis
