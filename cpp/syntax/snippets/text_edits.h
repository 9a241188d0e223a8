// text_edits.h: a text with replacements, which is still read by its original offsets.
#pragma once

#include <map>
#include <string>

#include "source/span.h"

namespace playground::syntax {

class TextEdits {
 public:
  explicit TextEdits(std::string_view text) : text_(text) {}

  [[nodiscard]] std::string_view original() const { return text_; }
  [[nodiscard]] std::string_view original(Span span) const { return text_.substr(span.begin, span.end - span.begin); }

  // It takes the place of any earlier edits within the span, which must not be empty.
  void replace(Span span, std::string replacement) {
    edits_.erase(edits_.lower_bound(span.begin), edits_.lower_bound(span.end));
    edits_[span.begin] = {span.end, std::move(replacement)};
  }
  void append(Span span, const std::string& more) { replace(span, between(span.begin, span.end) + more); }

  [[nodiscard]] std::string between(std::uint32_t begin, std::uint32_t end) const {
    std::string result;
    for (auto edit = edits_.lower_bound(begin); edit != edits_.end() && edit->first < end; ++edit) {
      result.append(text_.substr(begin, edit->first - begin)).append(edit->second.text);
      begin = edit->second.end;
    }
    return begin < end ? result.append(text_.substr(begin, end - begin)) : result;
  }

  // `wanted`, made longer until the text has nothing like it.
  [[nodiscard]] std::string freshName(std::string wanted) const {
    while (text_.find(wanted) != std::string_view::npos) wanted += '_';
    return wanted;
  }

 private:
  struct Edit {
    std::uint32_t end;
    std::string text;
  };

  std::string_view text_;
  std::map<std::uint32_t, Edit> edits_;
};

}  // namespace playground::syntax
