#include "syntax/parser/literals.h"

#include <charconv>
#include <cstdlib>
#include <limits>

#include "source/diagnostic.h"
#include "syntax/characters.h"

namespace playground::syntax {
namespace {

using ast::Builtin;
using Number = Suffixed<std::variant<ast::IntegerLiteral, ast::FloatLiteral>>;

[[noreturn]] void rejectNumber(const Token& token) {
  fail("syntax", token.span, quoted(token.text) + " is not a number, and a name cannot begin with a digit.");
}

// The tail of the token, as a literal operator's suffix: the program's own, or a unit of time.
Name operatorSuffix(const Token& token, std::size_t length) {
  const Name suffix = token.text.substr(token.text.size() - length);
  if (!suffix.starts_with('_') && !isAmong(suffix, "h min s ms us ns")) rejectNumber(token);
  return suffix;
}

Builtin integerType(std::uint64_t value, bool isDecimal, bool isUnsigned, std::size_t longs) {
  const bool mayBeUnsigned = isUnsigned || !isDecimal;
  if (longs == 0 && !isUnsigned && value <= std::numeric_limits<std::int32_t>::max()) return Builtin::Int;
  if (longs == 0 && mayBeUnsigned && value <= std::numeric_limits<std::uint32_t>::max()) return Builtin::UnsignedInt;
  if (!isUnsigned && value <= std::numeric_limits<std::int64_t>::max()) {
    return longs == 2 ? Builtin::LongLong : Builtin::Long;
  }
  return longs == 2 ? Builtin::UnsignedLongLong : Builtin::UnsignedLong;
}

// `text` is in lower case, without separators.
Number readInteger(const Token& token, std::string_view text) {
  int base = text.starts_with('0') ? 8 : 10;
  if (text.starts_with("0x") || text.starts_with("0b")) {
    base = text[1] == 'x' ? 16 : 2;
    text.remove_prefix(2);
  }
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (error == std::errc::result_out_of_range) {
    fail("syntax", token.span, quoted(token.text) + " is too large for any integer type.");
  }
  if (error != std::errc{}) rejectNumber(token);
  const std::string_view suffix = text.substr(static_cast<std::size_t>(end - text.data()));
  if (base == 8 && (suffix.starts_with('8') || suffix.starts_with('9'))) {
    fail("syntax", token.span, "A number that begins with 0 is octal, so it cannot have the digit 8 or 9.",
         "Remove the leading 0.");
  }
  std::string_view longs = suffix;
  if (longs.starts_with('u')) {
    longs.remove_prefix(1);
  } else if (longs.ends_with('u')) {
    longs.remove_suffix(1);
  }
  if (suffix == "f") fail("syntax", token.span, "A `float` needs a decimal point, as in `1.0f`.");
  if (!longs.empty() && longs != "l" && longs != "ll") {
    return {ast::IntegerLiteral{value, Builtin::UnsignedLongLong}, operatorSuffix(token, suffix.size())};
  }
  return {ast::IntegerLiteral{value, integerType(value, base == 10, longs != suffix, longs.size())}, {}};
}

Number readFloat(const Token& token, const std::string& text) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  const std::string_view suffix = end;
  if (suffix.empty()) return {ast::FloatLiteral{value, Builtin::Double}, {}};
  if (suffix == "f") return {ast::FloatLiteral{std::strtof(text.c_str(), nullptr), Builtin::Float}, {}};
  if (suffix == "l") refuse(token.span, "`long double`");
  return {ast::FloatLiteral{value, Builtin::Double}, operatorSuffix(token, suffix.size())};
}

// Takes up to `most` digits off the front of `rest`.
std::uint32_t takeDigits(const Token& token, std::string_view& rest, int base, std::size_t most) {
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(rest.data(), rest.data() + std::min(most, rest.size()), value, base);
  if (error != std::errc{}) {
    fail("syntax", token.span, "A `\\` here is not followed by the digits of a character.",
         "To write a backslash, double it: `\\\\`.");
  }
  rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
  return value;
}

// `rest` begins just after a backslash.
void takeEscape(const Token& token, std::string_view& rest, std::string& bytes) {
  constexpr std::string_view kLetters = "abefnrtv";
  constexpr std::string_view kControls = "\a\b\x1B\f\n\r\t\v";
  const char letter = rest.front();
  const bool isOctal = letter >= '0' && letter <= '7';
  if (!isOctal) rest.remove_prefix(1);
  if (isOctal || letter == 'x') {
    const std::uint32_t value = isOctal ? takeDigits(token, rest, 8, 3) : takeDigits(token, rest, 16, rest.size());
    if (value > 0xFF) fail("syntax", token.span, "A number after `\\` here is too large for a `char`.");
    bytes += static_cast<char>(value);
  } else if (letter == 'u' || letter == 'U') {
    const std::uint32_t value = takeDigits(token, rest, 16, letter == 'u' ? 4 : 8);
    if (value > 0x10FFFF) fail("syntax", token.span, "A number after `\\U` here is not a Unicode character.");
    appendUtf8(bytes, value);
  } else {
    const std::size_t control = kLetters.find(letter);
    bytes += control == std::string_view::npos ? letter : kControls[control];
  }
}

std::string resolveEscapes(const Token& token, std::string_view rest) {
  std::string bytes;
  while (!rest.empty()) {
    const std::size_t splice = spliceLength(rest);
    const char next = rest.front();
    rest.remove_prefix(std::max<std::size_t>(splice, 1));
    if (splice > 0) continue;
    if (next == '\\' && !rest.empty()) {
      takeEscape(token, rest, bytes);
    } else {
      bytes += next;
    }
  }
  return bytes;
}

// A raw string's lines end in LF however the file was saved.
std::string rawContents(std::string_view delimited) {
  const std::size_t margin = delimited.find('(') + 1;
  const std::string_view contents = delimited.substr(margin, delimited.size() - 2 * margin);
  std::string bytes;
  for (std::size_t i = 0; i < contents.size(); ++i) {
    if (contents.substr(i, 2) != "\r\n") bytes += contents[i] == '\r' ? '\n' : contents[i];
  }
  return bytes;
}

Suffixed<std::string> readQuoted(const Token& token, char quote) {
  const std::size_t open = token.text.find(quote);
  const std::size_t close = token.text.rfind(quote);
  const std::string_view prefix = token.text.substr(0, open);
  if (!prefix.empty() && (prefix != "R" || quote != '"')) {
    refuse(token.span, "wide and Unicode characters (the prefix " + quoted(prefix) + ")");
  }
  const std::string_view inside = token.text.substr(open + 1, close - open - 1);
  return {prefix.empty() ? resolveEscapes(token, inside) : rawContents(inside), token.text.substr(close + 1)};
}

}  // namespace

Number readNumber(const Token& token) {
  std::string text;
  for (const char c : token.text) {
    if (c != '\'') text += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  const bool isFloat = text.find_first_of(text.starts_with("0x") ? ".p" : ".e") < text.find('_');
  return isFloat ? readFloat(token, text) : readInteger(token, text);
}

Suffixed<ast::IntegerLiteral> readCharacter(const Token& token) {
  const auto [bytes, suffix] = readQuoted(token, '\'');
  if (bytes.size() != 1) {
    if (bytes.empty())
      fail("syntax", token.span, "Single quotes must hold a character.", "Empty text is written `\"\"`.");
    fail("unsupported", token.span, "The playground does not support more than one `char` in single quotes.",
         "For text, use double quotes.");
  }
  const std::int64_t value = static_cast<signed char>(bytes.front());  // NOLINT(*-signed-char-misuse): char is signed
  return {{static_cast<std::uint64_t>(value), Builtin::Char}, suffix};
}

Suffixed<std::string> readString(const Token& token) { return readQuoted(token, '"'); }

}  // namespace playground::syntax
