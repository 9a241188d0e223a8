#include "syntax/parser/token_cursor.h"

#include <numeric>

#include "source/diagnostic.h"

namespace playground::syntax {
namespace {

void refuseIfOutsideSubset(const Token& token) {
  const auto refuseAny = [&](const Spellings& spellings, const char* feature) {
    if (token.isAny(spellings)) refuse(token.span, feature + (" (" + quoted(token.text) + ")"));
  };
  if (token.code == 0 || !token.span.isUser()) return;
  refuseAny("asm", "assembly language");
  refuseAny("concept requires", "concepts");
  refuseAny("co_await co_return co_yield", "coroutines");
  refuseAny("export", "modules");
  refuseAny("thread_local", "threads");
  refuseAny("wchar_t char8_t char16_t char32_t", "wide and Unicode characters");
  refuseAny("__int128", "128-bit integers");
}

std::size_t indentationAt(const Sources& sources, Span span) {
  constexpr std::uint32_t kLongestLine = 500;
  std::string_view line = sources.text({span.file, span.begin - std::min(span.begin, kLongestLine), span.begin});
  line.remove_prefix(line.find_last_of("\r\n") + 1);
  return std::min(line.find_first_not_of(" \t"), line.size());
}

// Counting alone blames the outermost brace. The first pair that is laid out unevenly is nearer the slip.
Span likelyUnclosedBrace(const Tokens& tokens, const Sources& sources) {
  std::vector<const Token*> open;
  for (const Token& token : tokens) {
    if (token.is("{")) open.push_back(&token);
    if (!token.is("}")) continue;
    const Span opening = open.back()->span;
    const bool followsInFile = opening.isUser() && token.span.file == opening.file && token.span.begin > opening.begin;
    if (followsInFile && token.startsLine && indentationAt(sources, token.span) < indentationAt(sources, opening))
      return opening;
    open.pop_back();
  }
  return open.back()->span;
}

std::string describeToken(const Token& token) { return token.isEnd() ? "the end of the program" : quoted(token.text); }

}  // namespace

TokenCursor::TokenCursor(Tokens tokens, const Sources& sources) : tokens_(std::move(tokens)), sources_(sources) {
  if (tokens_.size() > 1 && tokens_[1].text == "java") rejectJavaWord(tokens_[0]);
  for (const Token& token : tokens_) refuseIfOutsideSubset(token);
  const bool endsInUserText = !tokens_.empty() && tokens_.back().span.isUser();
  tokens_.push_back({.span = endsInUserText ? tokens_.back().span : Span{}, .startsLine = true});
  pairBrackets();
}

// A `(` or `[` that is never closed encloses nothing; the parser reports it where it finds the gap.
void TokenCursor::pairBrackets() {
  after_.resize(tokens_.size());
  std::iota(after_.begin(), after_.end(), 1);
  std::vector<std::uint32_t> open;
  const auto innermostIs = [&](Spelling bracket) { return !open.empty() && tokens_[open.back()].is(bracket); };
  for (std::uint32_t index = 0; index < tokens_.size(); ++index) {
    const Token& token = tokens_[index];
    if (token.isAny("( [ {")) open.push_back(index);
    if (token.is("}") || token.isEnd()) {
      while (innermostIs("(") || innermostIs("[")) open.pop_back();
      if (open.empty() && token.is("}")) {
        fail("syntax", token.span, "This `}` has no `{` to close.", "Remove it, or add the missing `{` above.");
      }
    }
    if (token.is("}") || (token.is(")") && innermostIs("(")) || (token.is("]") && innermostIs("["))) {
      after_[open.back()] = index + 1;
      open.pop_back();
    }
  }
  if (!open.empty()) {
    fail("syntax", likelyUnclosedBrace(tokens_, sources_), "This `{` is never closed.", "Add the `}` that ends it.");
  }
}

const Token& TokenCursor::take() {
  const Token& taken = current();
  moveTo(position_ + 1);
  return taken;
}

const Token& TokenCursor::takeOperator() {
  const Token& op = take();
  if (op.is(">>")) take();
  return op;
}

bool TokenCursor::accept(Spelling spelling) {
  if (!at(spelling)) return false;
  ++position_;
  return true;
}

bool TokenCursor::acceptWord(Name word) {
  if (current().text != word) return false;
  ++position_;
  return true;
}

void TokenCursor::expect(Spelling spelling) {
  if (!accept(spelling)) failMissing(spelling);
}

const Token& TokenCursor::expectIdentifier() {
  if (current().isIdentifier()) return take();
  if (current().kind == TokenKind::Keyword && !current().startsLine) {
    fail("syntax", current().span, quoted(current().text) + " is a keyword of C++, so it cannot be used as a name.");
  }
  failExpecting("A name");
}

Span TokenCursor::spanFrom(TokenIndex first) const {
  return first < position_ ? join(token(first).span, previous().span) : token(first).span;
}

std::vector<Name> TokenCursor::identifiersFrom(TokenIndex first) const {
  std::vector<Name> identifiers;
  for (TokenIndex index = first; index < position_; ++index) {
    if (tokens_[index].isIdentifier()) identifiers.push_back(tokens_[index].text);
  }
  return identifiers;
}

Span TokenCursor::endOfPrevious() const {
  const Token& last = previous();
  // A macro's call or a raw string may have begun on an earlier line.
  const bool isWhole = last.text.size() == last.span.end - last.span.begin && last.text.find('\n') == Name::npos;
  if (isWhole || last.text.empty() || static_cast<unsigned char>(last.text.back()) >= 0x80) return last.span;
  return {last.span.file, last.span.end - 1, last.span.end};
}

void TokenCursor::failExpecting(const char* wanted) const {
  rejectJavaWord(current());
  const bool isCutShort = current().startsLine && previous().span.isUser() && !previous().isAny("; { } :");
  if (position_ > 0 && (isCutShort || current().isEnd())) {
    fail("syntax", previous().span, wanted + (" is missing after " + quoted(previous().text) + "."));
  }
  fail("syntax", current().span, wanted + (" should come here, not " + describeToken(current()) + "."));
}

// A line that is indented further than the one before it more likely goes on with the same statement.
bool TokenCursor::seemsToEndStatement() const {
  if (current().isEnd() || atAny("} return if else for while delete break continue public private")) return true;
  if (current().startsLine && atAny("struct class int double bool char void auto")) return true;
  if (!current().startsLine || atAny("{ ) ]") || !current().span.isUser() || !previous().span.isUser()) return false;
  return indentationAt(sources_, current().span) <= indentationAt(sources_, previous().span);
}

Hint TokenCursor::addSemicolon(const char* advice) const {
  return {advice, "Add the `;`", {{previous().span.atEnd(), ";"}}};
}

void TokenCursor::failMissing(Spelling spelling) const {
  rejectJavaWord(current());
  rejectJavaWord(previous());
  const std::string missing = "A " + quoted(kSpellings[spelling.code]) + " is missing ";
  const bool isSemicolon = spelling.code == codeOf(";");
  if (isSemicolon && seemsToEndStatement()) {
    fail("syntax", endOfPrevious(), missing + "after " + quoted(previous().text) + ".",
         addSemicolon("Every statement and declaration ends with a semicolon."));
  }
  if (isSemicolon && atAny(") ]")) {
    fail("syntax", current().span, "This " + quoted(current().text) + " has nothing to close.",
         "Remove it, or add what is missing before it.");
  }
  if (current().startsLine && !isSemicolon)
    fail("syntax", endOfPrevious(), missing + "after " + quoted(previous().text) + ".");
  const bool mayLackOperator = (current().isIdentifier() || current().isLiteral()) && spelling.code != codeOf("(");
  fail("syntax", endOfPrevious(),
       missing + "between " + quoted(previous().text) + " and " + describeToken(current()) + ".",
       mayLackOperator ? "If they belong together, an operator or a comma is missing instead." : "");
}

void TokenCursor::failHere(const char* message, const Hint& hint) const {
  fail("syntax", current().span, message, hint);
}

void TokenCursor::refuseHere(const char* feature) const { refuse(current().span, feature); }

void TokenCursor::rejectJavaArray() const {
  if (at("[") && peek(1).is("]") && peek(2).isIdentifier()) {
    failHere("In C++ an array's `[]` comes after its name.",
             "Write `int numbers[3];`, or for an array on the heap `int* numbers = new int[3];`.");
  }
}

void TokenCursor::rejectJavaWord(const Token& word) const {
  struct JavaWord {
    Name words;
    const char* advice;
  };
  static constexpr auto kJavaWords = std::to_array<JavaWord>({
      {"extends implements", "Name a base class after a colon: `class Dog : public Animal`."},
      {"instanceof", "Test an object's type with `dynamic_cast<Dog*>(pointer) != nullptr`."},
      {"throws", "A C++ function does not list what it throws: remove the list."},
      {"finally", "Put the cleaning up in a destructor, which runs however the block is left."},
      {"abstract interface", "Write a class whose functions are pure: `virtual void run() = 0;`."},
      {"import package", "Bring in a library with `#include`, as in `#include <iostream>`."},
      {"synchronized", "Lock a `std::mutex` with a `std::lock_guard`."},
      {"final", "Write `const` for a variable that cannot change."},
  });
  for (const JavaWord& java : kJavaWords) {
    if (isAmong(word.text, java.words)) {
      fail("syntax", word.span, quoted(word.text) + " is used this way in Java, but not in C++.", java.advice);
    }
  }
}

}  // namespace playground::syntax
