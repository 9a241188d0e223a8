#include "syntax/characters.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>

#include "source/diagnostic.h"
#include "syntax/token.h"

namespace playground::syntax {
namespace {

struct CharacterRange {
  char32_t first;
  char32_t last;
};

template <std::size_t Count>
bool isInRanges(char32_t character, const std::array<CharacterRange, Count>& ranges) {
  return std::ranges::any_of(ranges, [=](auto range) { return character >= range.first && character <= range.last; });
}

struct Lookalike {
  std::u32string_view characters;
  std::string_view description;
  std::string_view plain;
};

constexpr auto kLookalikes = std::to_array<Lookalike>({
    {U"\u201C\u201D\u201E\u201F\u00AB\u00BB\u2033", "a curly quote", "\""},
    {U"\u2018\u2019\u201A\u201B\u00B4\u2032", "a curly quote", "'"},
    {U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "a typographic dash", "-"},
    {U"\u2192\u2794\u27F6", "an arrow", "->"},
    {U"\u00D7\u2217", "a multiplication sign", "*"},
    {U"\u02DC\u223C", "a typographic tilde", "~"},
    {U"\u2026", "an ellipsis", "..."},
    {U"\u2260", "a mathematical sign", "!="},
    {U"\u2264", "a mathematical sign", "<="},
    {U"\u2265", "a mathematical sign", ">="},
    {U"\u037E", "a Greek question mark", ";"},
});

[[noreturn]] void rejectLookalike(std::string_view text, Span span, std::string_view description,
                                  std::string_view plain) {
  fail("syntax", span, quoted(text) + " is " + std::string(description) + ", which C++ does not accept.",
       "Type a plain " + quoted(plain) + " in its place. Slides, word processors and some keyboards make this swap.");
}

}  // namespace

Character firstCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return {lead, 1};
  if (length == 1 || length > 4 || length > text.size()) return {kReplacementCharacter, 1};
  char32_t value = lead & (0x7FU >> length);
  for (const char next : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if ((byte & 0xC0U) != 0x80U) return {kReplacementCharacter, 1};
    value = value << 6U | (byte & 0x3FU);
  }
  return {value, length};
}

void appendUtf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  unsigned following = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xFF80U >> following | character >> (6 * following));
  while (following-- > 0) text += static_cast<char>(0x80U | (character >> (6 * following) & 0x3FU));
}

bool isUnusualSpace(char32_t character) {
  // clang-format off
  static constexpr auto kSpaces = std::to_array<CharacterRange>({
      {0x85, 0x85}, {0xA0, 0xA0}, {0xAD, 0xAD}, {0x1680, 0x1680}, {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x2069},
      {0x3000, 0x3000}, {0xFEFF, 0xFEFF}});
  // clang-format on
  return isInRanges(character, kSpaces);
}

bool isForeignLetter(char32_t character) {
  // clang-format off
  static constexpr auto kSigns = std::to_array<CharacterRange>({
      {0, 0xB4}, {0xB6, 0xBF}, {0xD7, 0xD7}, {0xF7, 0xF7}, {0x2D8, 0x2DD}, {0x37E, 0x37E}, {0x1680, 0x1680},
      {0x2000, 0x2BFF}, {0x3000, 0x3004}, {0x3008, 0x3020}, {0xD800, 0xF8FF}, {0xFE00, 0xFE6F}, {0xFEFF, 0xFF65},
      {0xFFE0, 0xFFFF}, {0x1F000, 0x1FFFF}, {0xE0000, 0x1FFFFF}});
  // clang-format on
  return !isInRanges(character, kSigns);
}

std::size_t spliceLength(std::string_view text) {
  if (!text.starts_with('\\')) return 0;
  const std::size_t end = text.find_first_not_of(" \t", 1);
  if (end == std::string_view::npos || (text[end] != '\n' && text[end] != '\r')) return 0;
  return end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
}

void rejectCharacter(std::string_view text, Span span) {
  constexpr char32_t kFullWidthShift = 0xFEE0;
  const char32_t character = firstCharacter(text).value;
  for (const Lookalike& lookalike : kLookalikes) {
    if (lookalike.characters.find(character) != std::u32string_view::npos) {
      rejectLookalike(text, span, lookalike.description, lookalike.plain);
    }
  }
  if (character > kFullWidthShift + ' ' && character <= kFullWidthShift + '~') {
    rejectLookalike(text, span, "a full-width character",
                    std::string(1, static_cast<char>(character - kFullWidthShift)));
  }
  if (character == kReplacementCharacter || character == 0) {
    fail("syntax", span, "There is a byte here that is not UTF-8 text.", "Save the file as UTF-8 and open it again.");
  }
  if (character == '@') {
    fail("syntax", span, "`@` has no meaning in C++.",
         "In place of Java's `@Override`, write `override` after the function's parameters.");
  }
  if (character == '`') fail("syntax", span, "A backtick has no meaning in C++.", "Remove it.");
  std::array<char, sizeof "U+10FFFF"> number{};
  std::snprintf(number.data(), number.size(), "U+%04X", static_cast<unsigned>(character));
  const bool isVisible = character > ' ' && (character < 0x7F || character > 0xA0);
  fail("syntax", span,
       (isVisible ? "The character " + quoted(text) : "An invisible character") + " (" + number.data() +
           ") can appear only in a string or a comment.");
}

}  // namespace playground::syntax
