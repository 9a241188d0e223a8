#include "source/say.h"

namespace playground {

void Word::appendTo(std::string& text) const {
  if (isNumber_) {
    text += std::to_string(number_);
  } else {
    text += text_;
  }
}

std::string fill(std::string_view pattern, std::initializer_list<Word> words) {
  std::string text;
  for (const Word& word : words) {
    const std::size_t gap = pattern.find("{}");
    if (gap == std::string_view::npos) break;
    text += pattern.substr(0, gap);
    word.appendTo(text);
    pattern.remove_prefix(gap + 2);
  }
  return text += pattern;
}

}  // namespace playground
