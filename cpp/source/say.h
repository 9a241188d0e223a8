// say.h: a sentence made from a pattern, which takes far less code than a chain of `+`.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace playground {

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
[[gnu::noinline]] std::string say(const char* pattern, const Words&... words) {
  return fill(pattern, {Word(words)...});
}

}  // namespace playground
