#include "syntax/standalone.h"

#include "syntax/lexer.h"

namespace playground::syntax {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

// Indenting would change a raw string, or a string that is continued with a backslash.
std::string indented(std::string_view lines) {
  if (lines.find("R\"") != std::string_view::npos || lines.find("\\\n") != std::string_view::npos)
    return std::string(lines);
  std::string result;
  for (const char c : lines) {
    if (c != '\n' && (result.empty() || result.back() == '\n')) result += "  ";
    result += c;
  }
  return result;
}

class StandaloneWriter {
 public:
  StandaloneWriter(std::string_view text, const Snippet& snippet)
      : text_(text),
        snippet_(snippet),
        sources_(text, {}),
        keepsLineNumbers_(text.find("__LINE__") != std::string_view::npos) {
    if (text.starts_with(kByteOrderMark)) written_ = kByteOrderMark.size();
  }

  std::string run() {
    for (const SnippetItem& item : snippet_.items) writeItem(item);
    writeGap(*latest_, static_cast<std::uint32_t>(text_.size()));
    std::string program;
    for (const Name name : snippet_.switches) program += "#define " + std::string(name) + "\n";
    for (const bool wantsRuntime : {false, true}) {
      for (const Name header : snippet_.headers) {
        if (isRuntimeHeader(header) != wantsRuntime) continue;
        program +=
            wantsRuntime ? "#include \"" + std::string(header) + "\"\n" : "#include <" + std::string(header) + ">\n";
      }
    }
    if (!snippet_.borrowedNames.empty()) program += '\n';
    for (const std::string& name : snippet_.borrowedNames) program += "using " + name + ";\n";
    if (!trimmed(fileScope_).empty()) program += "\n" + trimmed(fileScope_);
    return program + "\nint main() {\n" + indented(trimmed(body_)) + "}\n";
  }

 private:
  // Without blank lines at either end, or carriage returns.
  static std::string trimmed(std::string_view lines) {
    const std::size_t first = lines.find_first_not_of(kBlanks);
    if (first == std::string_view::npos) return {};
    lines = lines.substr(0, lines.find_last_not_of(kBlanks) + 1).substr(lines.rfind('\n', first) + 1);
    std::string result;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (lines.substr(i, 2) != "\r\n") result += lines[i];
    }
    return result + '\n';
  }

  [[nodiscard]] std::string_view between(std::uint32_t begin, std::uint32_t end) const {
    return begin < end ? text_.substr(begin, end - begin) : std::string_view{};
  }

  std::string& placeOf(const ast::Declaration* declaration) {
    return snippet_.atFileScope.contains(declaration) ? fileScope_ : body_;
  }

  void writeItem(const SnippetItem& item) {
    // One macro can make several items, and is written once.
    if (item.span.end <= written_) return;
    const ast::Declarations& declarations = item.declarations;
    std::string& place = item.statement != nullptr ? body_
                         : declarations.empty()    ? *latest_
                                                   : placeOf(declarations.back());
    writeGap(place, item.span.begin);
    if (keepsLineNumbers_) place += "\n#line " + std::to_string(sources_.line(item.span)) + "\n";
    const bool isWhole =
        std::ranges::all_of(declarations, [&](auto* declaration) { return &placeOf(declaration) == &place; });
    if (isWhole || !writeApart(item)) place += between(std::max(written_, item.span.begin), item.span.end);
    written_ = item.span.end;
    latest_ = &place;
  }

  // For `int a, b;` or `struct S {} s;` with one part at file scope and another in main. False if it cannot be split.
  bool writeApart(const SnippetItem& item) {
    std::string specifiers(between(item.span.begin, item.declaratorsBegin));
    std::span declarations(item.declarations);
    const auto* record = std::get_if<ast::Class>(&declarations[0]->form);
    const auto* enumeration = std::get_if<ast::Enum>(&declarations[0]->form);
    if (record != nullptr || enumeration != nullptr) {
      const Span span = declarations[0]->span;
      const Name name = record != nullptr ? record->name.parts.back().identifier : enumeration->name.identifier;
      if (name.starts_with('(')) return false;
      fileScope_ += "\n" + std::string(sources_.text(span)) + ";\n";
      specifiers = std::string(between(item.span.begin, span.begin))
                       .append(name)
                       .append(between(span.end, item.declaratorsBegin));
      declarations = declarations.subspan(1);
    }
    for (const ast::Declaration* declaration : declarations) {
      std::string& place = placeOf(declaration);
      if (!place.ends_with('\n')) place += '\n';
      place += specifiers +
               std::string(between(std::max(declaration->span.begin, item.declaratorsBegin), declaration->span.end)) +
               ";";
    }
    return true;
  }

  // The rest of a line goes with the item before it, and further comments with the one after. Where there are
  // directives, only those that were carried out are kept, at file scope.
  void writeGap(std::string& next, std::uint32_t end) {
    std::string_view gap = between(written_, end);
    const std::size_t lineEnd = gap.find('\n');
    if (written_ > kByteOrderMark.size() && lineEnd != std::string_view::npos &&
        gap.substr(0, lineEnd).find("/*") == std::string_view::npos) {
      *latest_ += gap.substr(0, lineEnd + 1);
      gap.remove_prefix(lineEnd + 1);
    } else if (&next != latest_) {
      *latest_ += '\n';
    }
    if (lex(gap, kUserFile).empty()) {
      next += gap;
      return;
    }
    for (; nextDirective_ < snippet_.directives.size() && snippet_.directives[nextDirective_].begin < end;
         ++nextDirective_) {
      const Span directive = snippet_.directives[nextDirective_];
      const Tokens words = lex(sources_.text(directive), kUserFile);
      const bool isSwitch = words.size() == 3 && std::ranges::count(snippet_.switches, words[2].text) > 0;
      if (directive.begin < written_ || isSwitch) continue;
      if (!fileScope_.ends_with('\n')) fileScope_ += '\n';
      fileScope_ += std::string(sources_.text(directive)) + "\n";
    }
  }

  std::string_view text_;
  const Snippet& snippet_;
  Sources sources_;
  bool keepsLineNumbers_;
  std::string fileScope_;
  std::string body_;
  std::string* latest_ = &fileScope_;
  std::uint32_t written_ = 0;
  std::size_t nextDirective_ = 0;
};

}  // namespace

std::string writeStandalone(std::string_view text, const Snippet& snippet) {
  return StandaloneWriter(text, snippet).run();
}

}  // namespace playground::syntax
