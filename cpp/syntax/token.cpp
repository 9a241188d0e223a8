#include "syntax/token.h"

namespace playground::syntax {

Stretches splitAtDirectives(TokenRange tokens) {
  Stretches stretches;
  while (!tokens.empty()) {
    const bool isDirective = startsDirective(tokens.front());
    std::size_t length = 1;
    while (length < tokens.size() && !(isDirective ? tokens[length].startsLine : startsDirective(tokens[length])))
      ++length;
    stretches.push_back(tokens.first(length));
    tokens = tokens.subspan(length);
  }
  return stretches;
}

std::string quoted(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  std::size_t length = std::min({text.size(), kLongest, text.find_first_of("\r\n")});
  while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) --length;
  return "`" + std::string(text.substr(0, length)) + (length < text.size() ? "…`" : "`");
}

Span join(Span first, Span last) {
  if (first.file != last.file) return first;
  return {first.file, std::min(first.begin, last.begin), std::max(first.end, last.end)};
}

int precedenceOf(const Token& token) {
  static constexpr auto kPrecedences = [] {
    std::array<std::uint8_t, kSpellings.size()> table{};
    std::uint8_t level = 0;
    for (const char* operators :
         {"||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<=>", "<< >>", "+ -", "* / %", ".* ->*"}) {
      ++level;
      forEachWord(operators, [&](std::string_view word) { table[codeOf(word)] = level; });
    }
    return table;
  }();
  return kPrecedences[token.code];
}

}  // namespace playground::syntax
