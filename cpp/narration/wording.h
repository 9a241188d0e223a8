// wording.h: the small change of sentences. `Backticks` mark code.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace playground::narration {

// What fills a gap in a sentence: some text, or a number.
class Word {
 public:
  Word(const char* text) : text_(text) {}
  Word(std::string_view text) : text_(text) {}
  Word(const std::string& text) : text_(text) {}
  Word(std::integral auto number) : number_(number), isNumber_(true) {}

  void appendTo(std::string& text) const;

 private:
  std::string_view text_;
  std::int64_t number_ = 0;
  bool isNumber_ = false;
};

std::string fill(std::string_view pattern, std::initializer_list<Word> words);

// Puts the words in place of each `{}`.
template <typename... Words>
std::string say(std::string_view pattern, const Words&... words) {
  return fill(pattern, {Word(words)...});
}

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
