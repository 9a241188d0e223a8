// values.h: a value as a student would write it.
#pragma once

#include <string>

#include "replay/memory.h"

namespace playground::narration {

using replay::Memory;

// `bits` are as Memory::read gives them. Not for pointers.
std::string scalarText(const ir::Shape& shape, std::uint64_t bits);

constexpr Name kUnsetText = "?";

// Whether a scalar or a string has never been given a value.
bool isUnset(const Memory& memory, const ir::Shape& shape, Pointer address);

// Of a number, character, enumerator, string or string literal; kUnsetText if it is unset. Empty for anything else.
std::string valueText(const Memory& memory, const ir::Shape& shape, Pointer address);

// The quoted text that starts at a `char*`.
std::string textAt(const Memory& memory, Pointer address, std::uint64_t length = UINT64_MAX);

}  // namespace playground::narration
