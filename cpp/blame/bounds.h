// bounds.h: what lies behind an access outside a block, or of a part of it that was never set.
#pragma once

#include "blame/trail.h"

namespace playground::blame {

enum class SizeMistake : std::uint8_t {
  None,
  WrongUnit,     // `malloc` was not asked for a multiple of the element's size
  NoTerminator,  // a text fits, but its closing zero does not
  OneForMany,    // `new int(n)`, used as an array
};

SizeMistake sizeMistakeOf(const History& history, const Fault& fault);

// The expressions that gave the faulty access its index, and a block its size. Null if there was none.
const ir::Node* indexOfFault(const History& history);
const ir::Node* sizeExpressionOf(const History& history, AllocationId id);

// The constructor of the class that has a member at `address`.
const Call* constructorOf(const History& history, Pointer address);

}  // namespace playground::blame
