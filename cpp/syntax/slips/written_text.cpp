#include "syntax/slips/written_text.h"

#include "source/say.h"
#include "source/sources.h"
#include "syntax/headers/library_index.h"

namespace playground::syntax {
namespace {

constexpr Token kNoToken{};

const Token& tokenBeside(const Tokens& tokens, const Token& token, int offset) {
  const std::ptrdiff_t index = &token - tokens.data() + offset;
  return index >= 0 && index < std::ssize(tokens) ? tokens[index] : kNoToken;
}

}  // namespace

TokenRange WrittenText::within(Span span) const {
  if (!span.isUser() || span.end < span.begin) return {};
  const auto from = [this](std::uint32_t byte) {
    return std::ranges::partition_point(tokens, [byte](const Token& token) { return token.span.begin < byte; });
  };
  return {from(span.begin), from(span.end)};
}

const Token& WrittenText::first(Span span, int offset) const {
  const TokenRange range = within(span);
  return range.empty() ? kNoToken : tokenBeside(tokens, range.front(), offset);
}

const Token& WrittenText::last(Span span, int offset) const {
  const TokenRange range = within(span);
  return range.empty() ? kNoToken : tokenBeside(tokens, range.back(), offset);
}

bool WrittenText::declares(Name word) const {
  return std::ranges::any_of(declared, [&](const DeclaredName& one) { return at(one.name) == word; });
}

std::size_t WrittenText::count(Name word) const { return std::ranges::count(tokens, word, &Token::text); }

std::vector<Edit> WrittenText::replacingAll(Name word, Name replacement) const {
  std::vector<Edit> edits;
  for (const Token& token : tokens) {
    if (token.text == word) edits.push_back({token.span, std::string(replacement)});
  }
  return edits;
}

Edit WrittenText::addingAtTop(std::string lines) const {
  std::size_t place = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  int openConditionals = 0;
  for (const TokenRange line : splitAtDirectives(tokens)) {
    if (!startsDirective(line[0])) break;
    const Name directive = line.size() > 1 ? line[1].text : "";
    openConditionals += directive.starts_with("if") ? 1 : directive == "endif" ? -1 : 0;
    const std::size_t end = text.find('\n', line.back().span.end);
    if (openConditionals == 0 && end != Name::npos) place = end + 1;
  }
  return {Span{kUserFile, static_cast<std::uint32_t>(place)}.atBegin(), std::move(lines)};
}

Hint respelling(Name typed, Name meant, std::vector<Edit> edits) {
  return {say("Did you mean `{}`?", meant), say("Change `{}` to `{}`", typed, meant), std::move(edits)};
}

Hint respelling(const WrittenText& written, Span typed, Name meant) {
  const Name word = written.at(typed);
  if (written.declares(meant) && written.count(meant) == 1 && written.count(word) > 1) {
    Hint hint = respelling(meant, word, written.replacingAll(meant, word));
    hint.text = say("There is a `{}`, which nothing uses. Is that the one that is misspelt?", meant);
    hint.notes.push_back({hint.proposals[0].edits[0].span, "It is declared here."});
    return hint;
  }
  const bool hasOtherMeaning = written.declares(word) || findLibraryName(word) != nullptr;
  return respelling(word, meant,
                    hasOtherMeaning ? std::vector{Edit{typed, std::string(meant)}} : written.replacingAll(word, meant));
}

Hint replacing(const Token& wrong, Name right) {
  return {say("Write `{}` in place of `{}`.", right, wrong.text),
          say("Change `{}` to `{}`", wrong.text, right),
          {{wrong.span, std::string(right)}}};
}

}  // namespace playground::syntax
