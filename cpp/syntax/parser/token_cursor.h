// token_cursor.h: the parser's place among the tokens, and what it says when one is not what it needs.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "source/diagnostic.h"
#include "source/sources.h"
#include "syntax/token.h"

namespace playground::syntax {

using TokenIndex = std::size_t;

class TokenCursor {
 public:
  // Fails at once on braces that do not pair, and on a keyword of a feature outside the subset.
  TokenCursor(Tokens tokens, const Sources& sources);

  // Past the last token come End tokens.
  [[nodiscard]] const Token& token(TokenIndex index) const { return tokens_[std::min(index, tokens_.size() - 1)]; }
  // The index after the token, or after all that it encloses if it is an opening bracket.
  [[nodiscard]] TokenIndex after(TokenIndex index) const { return index < after_.size() ? after_[index] : index + 1; }

 protected:
  [[nodiscard]] TokenIndex position() const { return position_; }
  void moveTo(TokenIndex index) { position_ = std::min(index, tokens_.size() - 1); }
  [[nodiscard]] const Token& current() const { return tokens_[position_]; }
  [[nodiscard]] const Token& peek(std::size_t ahead) const { return token(position_ + ahead); }
  [[nodiscard]] const Token& previous() const { return token(position_ - 1); }
  [[nodiscard]] bool at(Spelling spelling) const { return current().is(spelling); }
  [[nodiscard]] bool atAny(const Spellings& spellings) const { return current().isAny(spellings); }

  const Token& take();
  // Both halves of a `>>`.
  const Token& takeOperator();
  bool accept(Spelling spelling);
  bool acceptWord(Name word);
  void expect(Spelling spelling);
  const Token& expectIdentifier();

  // From that token to the last one taken.
  [[nodiscard]] Span spanFrom(TokenIndex first) const;
  [[nodiscard]] std::vector<Name> identifiersFrom(TokenIndex first) const;

  // `wanted` begins a sentence: "A type".
  [[noreturn]] void failExpecting(const char* wanted) const;
  [[noreturn]] void failMissing(Spelling spelling) const;
  [[noreturn]] void failHere(const char* message, const Hint& hint = {}) const;
  [[noreturn]] void refuseHere(const char* feature) const;
  // After the last token taken.
  [[nodiscard]] Hint addSemicolon(const char* advice) const;
  void rejectJavaWord(const Token& word) const;
  void rejectJavaArray() const;

 private:
  void pairBrackets();
  [[nodiscard]] bool seemsToEndStatement() const;
  [[nodiscard]] Span endOfPrevious() const;

  Tokens tokens_;
  const Sources& sources_;
  std::vector<std::uint32_t> after_;
  TokenIndex position_ = 0;
};

}  // namespace playground::syntax
