#include "syntax/slips/written_text.h"

#include "source/say.h"
#include "source/sources.h"
#include "syntax/headers/library_index.h"

namespace playground::syntax {
namespace {

constexpr Token kNoToken{};

const Token& tokenBeside(const ProjectText& project, const Token& token, int offset) {
  const Tokens& tokens = project.tokens(token.span.file);
  const std::ptrdiff_t index = &token - tokens.data() + offset;
  return index >= 0 && index < std::ssize(tokens) ? tokens[index] : kNoToken;
}

}  // namespace

Name WrittenText::at(Span span) const {
  return span.isUser() ? project->text(span.file).substr(span.begin, span.end - span.begin) : Name{};
}

TokenRange WrittenText::within(Span span) const {
  if (!span.isUser() || span.end < span.begin) return {};
  const Tokens& tokens = project->tokens(span.file);
  const auto from = [&](std::uint32_t byte) {
    return std::ranges::partition_point(tokens, [byte](const Token& token) { return token.span.begin < byte; });
  };
  return {from(span.begin), from(span.end)};
}

const Token& WrittenText::first(Span span, int offset) const {
  const TokenRange range = within(span);
  return range.empty() ? kNoToken : tokenBeside(*project, range.front(), offset);
}

const Token& WrittenText::last(Span span, int offset) const {
  const TokenRange range = within(span);
  return range.empty() ? kNoToken : tokenBeside(*project, range.back(), offset);
}

bool WrittenText::declares(Name word) const {
  return std::ranges::any_of(declared, [&](const DeclaredName& one) { return at(one.name) == word; });
}

std::size_t WrittenText::count(Name word) const { return replacingAll(word, {}).size(); }

std::vector<Edit> WrittenText::replacingAll(Name word, Name replacement) const {
  std::vector<Edit> edits;
  for (const FileId file : includes.files()) {
    for (const Token& token : project->tokens(file)) {
      if (token.text == word) edits.push_back({token.span, std::string(replacement)});
    }
  }
  return edits;
}

Span WrittenText::startOf(FileId file) const {
  const auto start =
      static_cast<std::uint32_t>(project->text(file).starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  return {file, start, start};
}

Edit WrittenText::addingAtTop(Span use, std::string lines) const {
  const Stretches& stretches = project->stretches(use.file);
  Span place = startOf(use.file);
  // An include guard is no condition: all of the header is inside it.
  const bool hasGuard = use.file != unit && stretches[0].size() > 1 && stretches[0][1].text == "ifndef";
  int openConditionals = hasGuard ? -1 : 0;
  for (const TokenRange line : stretches) {
    if (!startsDirective(line[0])) break;
    const Name directive = line.size() > 1 ? line[1].text : "";
    openConditionals += directive.starts_with("if") ? 1 : directive == "endif" ? -1 : 0;
    const std::size_t end = project->text(use.file).find('\n', line.back().span.end);
    if (openConditionals == 0 && end != Name::npos) place.begin = static_cast<std::uint32_t>(end + 1);
  }
  return {place.atBegin(), std::move(lines)};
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

Hint addingLine(const WrittenText& written, Span use, std::string advice, const std::string& line) {
  return {std::move(advice), say("Add `{}`", line), {written.addingAtTop(use, line + "\n")}};
}

Hint replacing(const Token& wrong, Name right) {
  return {say("Write `{}` in place of `{}`.", right, wrong.text),
          say("Change `{}` to `{}`", wrong.text, right),
          {{wrong.span, std::string(right)}}};
}

}  // namespace playground::syntax
