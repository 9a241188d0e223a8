#include "syntax/lexer.h"

#include <set>
#include <unordered_map>

#include "source/diagnostic.h"
#include "syntax/characters.h"

namespace playground::syntax {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$'; }
bool isLineEnd(char c) { return c == '\n' || c == '\r'; }
bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }

// 0 if the text is neither a keyword nor a symbol.
std::uint8_t findCode(std::string_view text) {
  static const auto kCodes = [] {
    std::unordered_map<std::string_view, std::uint8_t> codes;
    for (const std::string_view spelling : kSpellings) codes.emplace(spelling, codeOf(spelling));
    forEachWord(
        "and=&& or=|| not=! xor=^ bitand=& bitor=| compl=~ not_eq=!= and_eq=&= or_eq=|= xor_eq=^= <%={ %>=} <:=[ :>=] "
        "__asm__=asm __asm=asm __volatile__=volatile __inline__=inline __int128_t=__int128",
        [&](std::string_view pair) {
          const std::size_t equals = pair.find('=');
          codes.emplace(pair.substr(0, equals), codeOf(pair.substr(equals + 1)));
        });
    return codes;
  }();
  const auto found = kCodes.find(text);
  return found == kCodes.end() ? 0 : found->second;
}

bool isLiteralPrefix(std::string_view word) {
  if (word.ends_with('R')) word.remove_suffix(1);
  return word.empty() || word == "L" || word == "u" || word == "U" || word == "u8";
}

class Lexer {
 public:
  Lexer(std::string_view text, FileId file) : text_(text), file_(file) {}

  Tokens run() {
    Tokens tokens;
    for (Token token{.startsLine = true}; skipSpace(token); token = {}) {
      const std::size_t begin = position_;
      token.kind = scan(token);
      if (token.text.empty()) token.text = token.code != 0 ? kSpellings[token.code] : since(begin);
      token.span = {file_, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(position_)};
      tokens.push_back(token);
    }
    return tokens;
  }

 private:
  [[nodiscard]] bool isDone() const { return position_ >= text_.size(); }
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return position_ + ahead < text_.size() ? text_[position_ + ahead] : '\0';
  }
  [[nodiscard]] std::string_view rest() const { return text_.substr(position_); }
  [[nodiscard]] std::string_view since(std::size_t begin) const { return text_.substr(begin, position_ - begin); }

  bool skipSplice() {
    const std::size_t length = peek() == '\\' ? spliceLength(rest()) : 0;
    position_ += length;
    return length > 0;
  }

  bool skipComment() {
    if (peek() != '/') return false;
    if (peek(1) == '/') {
      while (!isDone() && !isLineEnd(peek())) {
        if (!skipSplice()) ++position_;
      }
      return true;
    }
    const std::size_t close = peek(1) == '*' ? text_.find("*/", position_ + 2) : std::string_view::npos;
    if (close != std::string_view::npos) position_ = close + 2;
    return close != std::string_view::npos;
  }

  // False at the end of the text.
  bool skipSpace(Token& next) {
    while (!isDone()) {
      const char c = peek();
      if (c == ' ' || (c >= '\t' && c <= '\r')) {
        next.startsLine = next.startsLine || isLineEnd(c);
        ++position_;
      } else if (!isAscii(c) && isUnusualSpace(firstCharacter(rest()).value)) {
        position_ += firstCharacter(rest()).length;
      } else if (skipSplice()) {
        continue;
      } else if (!skipComment()) {
        return true;
      }
      next.followsSpace = true;
    }
    return false;
  }

  TokenKind scan(Token& token) {
    if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) return scanNumber();
    const std::size_t begin = position_;
    skipWord();
    const std::string_view word = since(begin);
    if ((peek() == '"' || peek() == '\'') && isLiteralPrefix(word)) {
      return word.ends_with('R') && peek() == '"' ? scanRawString() : scanQuoted();
    }
    if (word.empty()) return scanSymbol(token);
    token.text = withContinuations(word);
    token.code = findCode(token.text);
    if (token.code != 0) token.text = kSpellings[token.code];
    if (token.code == 0) return TokenKind::Identifier;
    return isLetter(kSpellings[token.code].front()) ? TokenKind::Keyword : TokenKind::Symbol;
  }

  // Text that was copied from a terminal can have a word split by a `\` at the end of a line.
  std::string_view withContinuations(std::string_view word) {
    static std::set<std::string> joinedWords;
    std::string joined;
    std::size_t end = position_;
    for (; skipSplice() && (isLetter(peek()) || isDigit(peek())); end = position_) {
      const std::size_t begin = position_;
      skipWord();
      joined += since(begin);
    }
    position_ = end;
    return joined.empty() ? word : *joinedWords.insert(joined.insert(0, word)).first;
  }

  void skipWord() {
    while (true) {
      while (isLetter(peek()) || isDigit(peek())) ++position_;
      if (isAscii(peek()) || !isForeignLetter(firstCharacter(rest()).value)) return;
      position_ += firstCharacter(rest()).length;
    }
  }

  TokenKind scanNumber() {
    while (true) {
      skipWord();
      const bool isSign = (peek() == '+' || peek() == '-') &&
                          std::string_view("eEpP").find(text_[position_ - 1]) != std::string_view::npos;
      const bool isSeparator = peek() == '\'' && (isDigit(peek(1)) || isLetter(peek(1)));
      if (peek() != '.' && !isSign && !isSeparator) return TokenKind::Number;
      ++position_;
    }
  }

  TokenKind scanQuoted() {
    const char quote = text_[position_++];
    while (!isDone() && !isLineEnd(peek()) && peek() != quote) {
      if (!skipSplice()) position_ = std::min(position_ + (peek() == '\\' ? 2 : 1), text_.size());
    }
    if (peek() != quote) return TokenKind::Invalid;
    ++position_;
    skipWord();
    return quote == '"' ? TokenKind::String : TokenKind::Character;
  }

  TokenKind scanRawString() {
    constexpr std::size_t kLongestDelimiter = 16;
    const std::size_t open = rest().substr(0, kLongestDelimiter + 2).find('(');
    if (open == std::string_view::npos) return giveUp();
    const std::string closing = ")" + std::string(rest().substr(1, open - 1)) + '"';
    const std::size_t close = rest().find(closing, open);
    if (close == std::string_view::npos) return giveUp();
    position_ += close + closing.size();
    skipWord();
    return TokenKind::String;
  }

  TokenKind scanSymbol(Token& token) {
    if (rest().starts_with("/*")) return giveUp();
    const bool mayBeLong = std::string_view("=<>:+-&|.*#%").find(peek(1)) != std::string_view::npos;
    for (std::size_t length = mayBeLong && !rest().starts_with("<::") ? 3 : 1; length > 0; --length) {
      token.code = length <= rest().size() ? findCode(rest().substr(0, length)) : 0;
      if (token.code != 0) {
        position_ += length;
        return TokenKind::Symbol;
      }
    }
    position_ += firstCharacter(rest()).length;
    return TokenKind::Invalid;
  }

  // What is never closed takes the rest of the text.
  TokenKind giveUp() {
    position_ = text_.size();
    return TokenKind::Invalid;
  }

  std::string_view text_;
  FileId file_;
  std::size_t position_ = 0;
};

}  // namespace

Tokens lex(std::string_view text, FileId file) { return Lexer(text, file).run(); }

void rejectInvalid(const Token& token) {
  const std::string_view text = token.text;
  const auto opening = [&](std::size_t length) {
    return Span{token.span.file, token.span.begin,
                std::min(token.span.end, token.span.begin + static_cast<std::uint32_t>(length))};
  };
  if (text.starts_with("/*")) fail("syntax", opening(2), "This comment is never closed.", "End it with `*/`.");
  const std::size_t quote = text.find_first_of("\"'");
  if (quote == std::string_view::npos) rejectCharacter(text, token.span);
  if (text.substr(0, quote).ends_with('R')) {
    fail("syntax", opening(quote + 1), "This raw string is never closed.", "A raw string is written `R\"(text)\"`.");
  }
  const bool hasCurlyQuote = text.find("”") != std::string_view::npos || text.find("’") != std::string_view::npos;
  fail("syntax", token.span, "The closing " + quoted(text.substr(quote, 1)) + " is missing from this line.",
       hasCurlyQuote ? "A curly quote does not count: type a plain one in its place." : "");
}

}  // namespace playground::syntax
