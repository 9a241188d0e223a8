// bounds.h: what lies behind an access outside a block.
#pragma once

#include "blame/decisions.h"

namespace playground::blame {

enum class SizeMistake : std::uint8_t {
  None,
  WrongUnit,     // `malloc` was not asked for a multiple of the element's size
  NoTerminator,  // a text fits, but its closing zero does not
  TextTooLong,   // for an array whose size is a constant
  OneForMany,    // `new int(n)`, used as an array
};

SizeMistake sizeMistakeOf(const History& history, const Fault& fault);

// Whether the library ran off a block while it looked for the end of a text.
bool readsUnendedText(const History& history, const Fault& fault);
// Whether the condition is `i <= n`, and both were `length`.
bool admitsLength(const History& history, const Guard& guard, std::int64_t length);
// Whether it is `i <= v.size()`, and the fault is at `v[i]` or `v.at(i)`.
bool admitsSize(const History& history, const Guard& guard);

// The expressions that gave the faulty access its index, and a block its size. Null if there was none.
const ir::Node* indexOfFault(const History& history);
const ir::Node* sizeExpressionOf(const History& history, AllocationId id);

}  // namespace playground::blame
