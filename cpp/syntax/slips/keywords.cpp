#include "syntax/slips/keywords.h"

#include "syntax/headers/library_index.h"
#include "syntax/project/units.h"
#include "syntax/slips/spelling.h"

namespace playground::syntax {
namespace {

// Those that a student writes, and the two that are keywords only after a function's parameters.
constexpr Name kEverydayKeywords =
    "auto bool break case catch char class const const_cast constexpr continue decltype default delete do double "
    "dynamic_cast else enum explicit extern false float for friend if inline int long mutable namespace new noexcept "
    "nullptr operator private protected public reinterpret_cast return short signed sizeof static static_assert "
    "static_cast struct switch template this throw true try typedef typeid typename unsigned using virtual void while "
    "override final";

// How far before its error the parser may have gone astray, in tokens.
constexpr int kFurthestCause = 24;
constexpr int kMostKeywordsTried = 2;

std::vector<Name> keywordsLike(Name word) {
  if (isAmong(word, "elif elsif elseif")) return {"else if"};
  Closest closest(word);
  forEachWord(kEverydayKeywords, [&](Name keyword) { closest.offer(keyword); });
  std::vector<Name> keywords{closest.best(), closest.rival()};
  std::erase(keywords, Name{});
  return keywords;
}

// The grammar takes a constant wherever it takes a variable.
bool suitsItsNeighbours(Name keyword, const Token& previous, const Token& next) {
  if (!isAmong(keyword, "true false nullptr this")) return true;
  if (previous.isAny("++ --") || next.isAny(kAssignmentOperators) || next.isAny(". ( [ ++ --")) return false;
  return keyword == "this" || !next.is("->");
}

// An error on a later line is another matter.
bool parsesWith(const WrittenText& written, Name word, Name keyword, Span place) {
  const Name original = written.project->text(place.file);
  std::string text;
  std::uint32_t copied = 0;
  for (const Edit& edit : written.replacingAll(word, keyword)) {
    if (edit.span.file != place.file) continue;
    text.append(original.substr(copied, edit.span.begin - copied)).append(keyword);
    copied = edit.span.end;
  }
  const std::size_t mended = text.size() + (std::max(place.end, copied) - copied);
  text.append(original.substr(copied));
  const std::optional<Span> error = syntaxErrorWith(written, place.file, text);
  return !error || (error->isUser() && (error->file != place.file || error->begin > text.find('\n', mended)));
}

Name keywordThatFits(const WrittenText& written, const Token& word, Span place) {
  for (const Name keyword : keywordsLike(word.text)) {
    if (suitsItsNeighbours(keyword, written.before(word.span), written.after(word.span)) &&
        parsesWith(written, word.text, keyword, place))
      return keyword;
  }
  return {};
}

// To the parser, `T* operater->()` declares `operater`, so a declaration at the word itself shows nothing.
bool isDeclaredApart(const WrittenText& written, const Token& word) {
  return std::ranges::any_of(written.declared, [&](const DeclaredName& one) {
    return one.name != word.span && written.at(one.name) == word.text;
  });
}

// In `int cost`, with its `;` missing, the parser has not yet noted the name.
bool endsDeclaration(const WrittenText& written, const Token& word) {
  return written.after(word.span).startsLine && !word.startsLine && !written.before(word.span).isAny(") } ;");
}

}  // namespace

Name keywordMeant(const WrittenText& written, const Token& word) {
  return word.isEnd() ? Name{} : keywordThatFits(written, word, word.span);
}

void rejectMisspeltKeyword(const WrittenText& written, Span place) {
  int tried = 0;
  for (int offset = 1; offset > -kFurthestCause && tried < kMostKeywordsTried; --offset) {
    const Token& word = written.first(place, offset);
    if (!word.isIdentifier() || keywordsLike(word.text).empty() || endsDeclaration(written, word)) continue;
    if (isDeclaredApart(written, word) || findLibraryName(word.text) != nullptr) continue;
    ++tried;
    const Name keyword = keywordThatFits(written, word, place);
    if (keyword.empty()) continue;
    fail("syntax", word.span, quoted(word.text) + " is not a keyword of C++.",
         respelling(word.text, keyword, written.replacingAll(word.text, keyword)));
  }
}

}  // namespace playground::syntax
