// script_text.h: spells out the shorthand of scenarios.h as C++.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace playground::trials {

// What each word stands for. `$1` is its first argument, and `$2` all the others.
using Vocabulary = std::map<std::string, std::string, std::less<>>;

// None if the text has a word in capitals that is not in the vocabulary.
std::optional<std::string> spelledOut(std::string_view text, const Vocabulary& words);

std::vector<std::string_view> split(std::string_view text, std::string_view separator);

// The passage as a block of `main`, with an `assert` for each thing that must hold.
std::string withAssertions(std::string_view passage, bool copies, bool canTellNull);

}  // namespace playground::trials
