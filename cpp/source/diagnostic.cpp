#include "source/diagnostic.h"

#include <algorithm>

namespace playground {

Phrase operator+(const Phrase& first, const Phrase& second) {
  return {first.text + second.text, first.namesInternal || second.namesInternal};
}

Phrase operator+(const Phrase& first, const char* second) { return first + Phrase(second); }
Phrase operator+(const char* first, const Phrase& second) { return Phrase(first) + second; }

Hint::Hint(std::string text, std::string title, std::vector<Edit> edits) : text(std::move(text)) {
  if (!edits.empty() && std::ranges::all_of(edits, [](const Edit& edit) { return edit.span.isUser(); }))
    proposals.push_back({std::move(title), std::move(edits)});
}

CompileError::CompileError(std::string kind, Span span, Phrase message, Hint hint)
    : diagnostic{.kind = std::move(kind),
                 .span = span,
                 .message = std::move(message.text),
                 .notes = std::move(hint.notes),
                 .advice = std::move(hint.text),
                 .proposals = std::move(hint.proposals)},
      namesInternal(message.namesInternal) {}

void fail(const char* kind, const Span& span, const Phrase& message, const Hint& hint) {
  throw CompileError(kind, span, message, hint);
}

void fail(const char* kind, const Span& span, const Phrase& message, const char* hint) {
  fail(kind, span, message, Hint(hint));
}

void fail(const char* kind, const Span& span, const char* message, const char* hint) {
  fail(kind, span, Phrase(message), hint);
}

void refuse(const Span& span, const Phrase& feature, const Hint& hint) {
  fail("unsupported", span, "The playground does not support " + feature + ".", hint);
}

void refuse(const Span& span, const Phrase& feature, const char* hint) { refuse(span, feature, Hint(hint)); }
void refuse(const Span& span, const char* feature, const char* hint) { refuse(span, Phrase(feature), hint); }

}  // namespace playground
