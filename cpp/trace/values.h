// values.h: a value as a student would write it.
#pragma once

#include <string>

#include "trace/memory.h"

namespace playground::trace {

// `bits` are as Memory::read gives them. Not for pointers.
std::string scalarText(const ir::Shape& shape, std::uint64_t bits);

// Of a number, character, enumerator, string or string literal; "?" if it was never set. Empty for anything else.
std::string valueText(const Memory& memory, const ir::Shape& shape, Pointer address);

// How many elements a sequence or a linked container has.
std::uint32_t elementsOf(const Memory& memory, const ir::Shape& shape, Pointer address);

// The quoted text that starts at a `char*`.
std::string textAt(const Memory& memory, Pointer address, std::uint64_t length = UINT64_MAX);

}  // namespace playground::trace
