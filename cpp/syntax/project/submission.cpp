#include "syntax/project/submission.h"

#include <algorithm>

namespace playground::syntax {

bool Submission::isTest(FileId file) const {
  return project_ != nullptr && isUserFile(file) && isInTests(project_->name(file));
}

bool Submission::wouldRewriteTest(FileId definer, const Token& use) const {
  return has(definer) && isTest(use.span.file) && std::ranges::any_of(use.text, [](char c) { return c >= 'a'; });
}

// 0 if it does not end within the submission: an open brace must not swallow the test.
std::size_t Submission::endOfFunction(const Tokens& tokens, std::size_t name) const {
  int depth = 0;
  for (std::size_t i = name; i < tokens.size() && has(tokens[i].span.file); ++i) {
    depth += tokens[i].is("{") ? 1 : tokens[i].is("}") ? -1 : 0;
    const bool hasHandler = i + 1 < tokens.size() && tokens[i + 1].is("catch");
    if (depth == 0 && tokens[i].isAny("; }") && !hasHandler) return i + 1;
  }
  return 0;
}

void Submission::dropMain(Tokens& tokens) const {
  if (project_ == nullptr) return;
  int depth = 0;
  std::size_t kept = 0;
  std::size_t declaration = 0;  // where the one that is being read began, among those kept
  for (std::size_t i = 0; i < tokens.size();) {
    const bool isMain = depth == 0 && kept > declaration && tokens[i].text == "main" && !tokens[kept - 1].is("::");
    if (const std::size_t end = isMain ? endOfFunction(tokens, i) : 0) {
      kept = declaration;
      i = end;
      continue;
    }
    const Token& token = tokens[kept++] = tokens[i++];
    depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
    if (depth == 0 && (token.isAny("; }") || !has(token.span.file))) declaration = kept;
  }
  tokens.resize(kept);
}

}  // namespace playground::syntax
