// token.h: one word, literal or symbol of a program.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "source/span.h"

namespace playground::syntax {

// Every keyword and symbol. A token carries its place in this list, so the parser compares numbers.
// clang-format off
inline constexpr auto kSpellings = std::to_array<std::string_view>({
    "", "(", ")", "{", "}", "[", "]", ";", ",", "::", ":", "...", ".", "->", ".*", "->*", "?", "#", "##", "~", "!",
    "+", "-", "*", "/", "%", "^", "&", "|", "<<", ">>", "&&", "||", "++", "--", "<", ">", "<=", ">=", "==", "!=", "<=>",
    "=", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<=", ">>=",
    "alignas", "alignof", "asm", "auto", "bool", "break", "case", "catch", "char", "char8_t", "char16_t", "char32_t",
    "class", "co_await", "co_return", "co_yield", "concept", "const", "const_cast", "consteval", "constexpr",
    "constinit", "continue", "decltype", "default", "delete", "do", "double", "dynamic_cast", "else", "enum",
    "explicit", "export", "extern", "false", "float", "for", "friend", "goto", "if", "inline", "int", "long", "mutable",
    "namespace", "new", "noexcept", "nullptr", "operator", "private", "protected", "public", "register",
    "reinterpret_cast", "requires", "return", "short", "signed", "sizeof", "static", "static_assert", "static_cast",
    "struct", "switch", "template", "this", "thread_local", "throw", "true", "try", "typedef", "typeid", "typename",
    "union", "unsigned", "using", "virtual", "void", "volatile", "wchar_t", "while", "__attribute__", "__int128"});
// clang-format on

// Calls `visit` with each word of a list that is separated by single spaces.
template <typename Visit>
constexpr void forEachWord(std::string_view words, Visit visit) {
  while (!words.empty()) {
    const std::size_t length = std::min(words.find(' '), words.size());
    visit(words.substr(0, length));
    words.remove_prefix(std::min(length + 1, words.size()));
  }
}

constexpr bool isAmong(std::string_view sought, std::string_view words) {
  bool isFound = false;
  forEachWord(words, [&](std::string_view word) { isFound = isFound || word == sought; });
  return isFound;
}

// While compiling, a text that is not in the list is an error.
constexpr std::uint8_t codeOf(std::string_view text) {
  std::uint8_t code = 0;
  while (kSpellings.at(code) != text) ++code;
  return code;
}

struct Spelling {
  consteval Spelling(const char* text) : code(codeOf(text)) {}  // NOLINT(*-explicit-*): written as at("(")
  std::uint8_t code;
};

// Written as one string: "; , )".
class Spellings {
 public:
  consteval Spellings(const char* words) {  // NOLINT(*-explicit-*)
    forEachWord(words, [this](std::string_view word) {
      const std::uint8_t code = codeOf(word);
      bits_[code / kBits] |= std::uint64_t{1} << (code % kBits);
    });
  }
  [[nodiscard]] bool contains(std::uint8_t code) const { return ((bits_[code / kBits] >> (code % kBits)) & 1U) != 0; }

 private:
  static constexpr unsigned kBits = 64;
  std::array<std::uint64_t, kSpellings.size() / kBits + 1> bits_{};
};

inline constexpr Spellings kAssignmentOperators = "= += -= *= /= %= ^= &= |= <<= >>=";

// An Invalid token is an error only if it survives preprocessing.
enum class TokenKind : std::uint8_t { End, Identifier, Keyword, Symbol, Number, Character, String, Invalid };

struct Token {
  Name text;
  Span span;
  TokenKind kind = TokenKind::End;
  std::uint8_t code = 0;
  bool startsLine : 1 = false;
  bool followsSpace : 1 = false;
  bool isSpent : 1 = false;  // a macro's name met in its own expansion, never to be expanded

  [[nodiscard]] bool is(Spelling spelling) const { return code == spelling.code; }
  [[nodiscard]] bool isAny(const Spellings& spellings) const { return spellings.contains(code); }
  [[nodiscard]] bool isIdentifier() const { return kind == TokenKind::Identifier; }
  [[nodiscard]] bool isWord() const { return isIdentifier() || kind == TokenKind::Keyword; }
  [[nodiscard]] bool isLiteral() const {
    return kind == TokenKind::Number || kind == TokenKind::Character || kind == TokenKind::String;
  }
  [[nodiscard]] bool isEnd() const { return kind == TokenKind::End; }
};

using Tokens = std::vector<Token>;
using TokenRange = std::span<const Token>;

// Each is one directive, or all the text between two.
using Stretches = std::vector<TokenRange>;
Stretches splitAtDirectives(TokenRange tokens);
inline bool startsDirective(const Token& token) { return token.startsLine && token.is("#"); }

// The text as code in a message, cut short if it is long.
std::string quoted(std::string_view text);

// A macro can put its arguments in any order, so `last` need not lie after `first`.
Span join(Span first, Span last);

// How tightly a binary operator binds: from 1 for `||` upwards, and 0 for any other token.
int precedenceOf(const Token& token);

}  // namespace playground::syntax
