// format.h: printf, with each argument checked against its conversion.
#pragma once

#include <span>
#include <string>

#include "machine/memory.h"

namespace playground {

// The arguments of an intrinsic, each with the node that yielded it.
struct Arguments {
  const Value* values;
  std::span<ir::Node* const> nodes;

  Value operator[](std::size_t index) const { return values[index]; }
};

// The format is the argument at that index, and the values follow it.
std::string formatText(const Arguments& arguments, std::size_t formatIndex, Memory& memory, Recorder& recorder);

}  // namespace playground
