// format.h: printf, with each argument checked against its conversion.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "machine/intrinsics/c_functions.h"

namespace playground {

// The arguments of an intrinsic, each with the node that yielded it.
struct Arguments {
  const Value* values;
  std::span<ir::Node* const> nodes;

  Value operator[](std::size_t index) const { return values[index]; }
};

struct Formatted {
  std::string text;
  std::vector<Bytes> sources;  // the strings that went into it
};

// The format is the argument at that index, and the values follow it.
Formatted formatText(const Arguments& arguments, std::size_t formatIndex, Memory& memory, Recorder& recorder);

}  // namespace playground
