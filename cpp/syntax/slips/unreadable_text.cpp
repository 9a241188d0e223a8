#include "syntax/slips/unreadable_text.h"

#include "syntax/characters.h"

namespace playground::syntax {
namespace {

bool isUnreadable(const Token& token) {
  if (token.kind != TokenKind::String && token.kind != TokenKind::Character) return false;
  for (Name rest = token.text; !rest.empty(); rest.remove_prefix(firstCharacter(rest).length)) {
    if (firstCharacter(rest).value == kReplacementCharacter) return true;
  }
  return false;
}

// The format of a `printf`, or an operand of `cout <<` with no width to fill.
bool isOnlyPrinted(const Tokens& tokens, std::size_t index) {
  std::size_t first = index;
  std::size_t end = index;
  while (first > 0 && tokens[first - 1].kind == TokenKind::String) --first;
  while (end < tokens.size() && tokens[end].kind == TokenKind::String) ++end;
  if (first < 2 || end == index || end == tokens.size()) return false;
  if (tokens[first - 1].is("(")) return isAmong(tokens[first - 2].text, "printf puts") && tokens[end].isAny(", )");
  if (!tokens[first - 1].is("<<") || !tokens[end].isAny("<< ;")) return false;
  for (int depth = 0; first-- > 0 && depth >= 0 && !tokens[first].is(";") && tokens[first].text != "setw";) {
    depth += tokens[first].is(")") ? 1 : tokens[first].is("(") ? -1 : 0;
    if (depth == 0 && isAmong(tokens[first].text, "cout cerr clog")) return true;
  }
  return false;
}

}  // namespace

void checkUnreadableText(const Tokens& tokens, std::vector<Diagnostic>& warnings) {
  const char* message = "This text has a character that was not saved as UTF-8, so it could not be read.";
  const char* advice = "Save the file with the encoding UTF-8 and open it again, or type the character anew.";
  bool hasWarned = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!isUnreadable(tokens[i])) continue;
    if (!isOnlyPrinted(tokens, i)) fail("syntax", tokens[i].span, message, advice);
    if (!std::exchange(hasWarned, true))
      warnings.push_back({Severity::Warning, "not-utf8", tokens[i].span, message, {}, advice});
  }
}

}  // namespace playground::syntax
