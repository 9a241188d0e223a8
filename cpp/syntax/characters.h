// characters.h: what the lexer makes of characters beyond ASCII, which mostly arrive by pasting from slides.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "source/span.h"

namespace playground::syntax {

constexpr char32_t kReplacementCharacter = 0xFFFD;

struct Character {
  char32_t value;
  std::size_t length;  // in bytes
};

// A byte that begins no UTF-8 character is read as the replacement character.
Character firstCharacter(std::string_view text);
void appendUtf8(std::string& text, char32_t character);

// No-break and zero-width spaces, marks of direction, and the byte order mark.
bool isUnusualSpace(char32_t character);
bool isForeignLetter(char32_t character);

// The length of the backslash and line end that begin `text`, or 0.
std::size_t spliceLength(std::string_view text);

[[noreturn]] void rejectCharacter(std::string_view text, Span span);

}  // namespace playground::syntax
