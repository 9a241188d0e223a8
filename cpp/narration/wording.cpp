#include "narration/wording.h"

#include <algorithm>

namespace playground::narration {
namespace {

constexpr std::size_t kMostListed = 4;
constexpr std::uint32_t kLongestQuote = 40;

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

void appendEscaped(std::string& text, char c, char quote) {
  constexpr std::string_view kSpecial{"\n\t\r\\\0", 5};
  const auto byte = static_cast<unsigned char>(c);
  if (const std::size_t index = kSpecial.find(c); index != std::string_view::npos) {
    text += {'\\', "ntr\\0"[index]};
  } else if (c == quote) {
    text += {'\\', c};
  } else if (byte < ' ' || c == '`' || (byte >= 0x7FU && quote == '\'')) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    text += {'\\', 'x', kDigits[byte >> 4U], kDigits[byte & 0xFU]};
  } else {
    text += c;
  }
}

}  // namespace

std::string code(std::string_view text) { return say("`{}`", text); }

std::string withoutBackticks(std::string text) {
  std::erase(text, '`');
  return text;
}

std::string capitalized(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string oneOf(std::string_view type) {
  const std::string_view spoken = type.substr(std::min(type.find_first_not_of('_'), type.size()));
  const bool isLetter = spoken.size() == 1 || spoken.find_first_of("*&<[") == 1;
  const bool takesAn = (isLetter && spoken.find_first_of("FHLMNRSX") == 0) || spoken.find_first_of("aeioAEIO") == 0 ||
                       (spoken.starts_with("un") && !spoken.starts_with("uni"));
  return say(takesAn ? "an `{}`" : "a `{}`", type);
}

std::string counted(std::int64_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (std::size_t at = digits.size(); count > 0 && at > 3;) digits.insert(at -= 3, ",");
  return say(count == 1 ? "{} {}" : "{} {}s", digits, noun);
}

std::string listed(const std::vector<std::string>& items, std::size_t total) {
  total = std::max(total, items.size());
  const std::size_t shown = std::min(items.size(), total > kMostListed ? kMostListed - 1 : total);
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) text += say(i == 0 ? "{}" : i + 1 == total ? " and {}" : ", {}", items[i]);
  return shown == total ? text : say("{} and {} more", text, total - shown);
}

std::string quoted(std::string_view text, char quote) {
  std::string literal(1, quote);
  std::uint32_t width = 0;
  for (const char c : text) {
    if (!continuesCharacter(c) && ++width > kLongestQuote) return literal + "…" + quote;
    appendEscaped(literal, c, quote);
  }
  return literal + quote;
}

std::uint32_t widthOf(std::string_view text) {
  return static_cast<std::uint32_t>(text.size() - std::count_if(text.begin(), text.end(), continuesCharacter));
}

}  // namespace playground::narration
