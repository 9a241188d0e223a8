#include "source/diagnostic.h"

#include <algorithm>

namespace playground {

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

void fail(std::string kind, Span span, Phrase message, Hint hint) {
  throw CompileError(std::move(kind), span, std::move(message), std::move(hint));
}

void refuse(Span span, const Phrase& feature, Hint hint) {
  fail("unsupported", span, "The playground does not support " + feature + ".", std::move(hint));
}

}  // namespace playground
