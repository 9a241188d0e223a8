// wording.h: the small change of sentences. `Backticks` mark code.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "source/say.h"

namespace playground::narration {

using playground::say;

std::string code(std::string_view text);
std::string withoutBackticks(std::string text);
std::string capitalized(std::string text);
// "a `Node`", "an `int`".
std::string oneOf(std::string_view type);
// "1 byte", "2,000 bytes".
std::string counted(std::int64_t count, std::string_view noun);
// "a, b and c"; "a, b, c and 7 more".
std::string listed(const std::vector<std::string>& items, std::size_t total = 0);
// As a C++ literal, cut short if it is long.
std::string quoted(std::string_view text, char quote = '"');
// In characters.
std::uint32_t widthOf(std::string_view text);

}  // namespace playground::narration
