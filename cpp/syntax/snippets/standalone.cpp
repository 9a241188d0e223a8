#include "syntax/snippets/standalone.h"

#include "syntax/lexer.h"
#include "syntax/snippets/name_clashes.h"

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
  StandaloneWriter(const Project& project, const Snippet& snippet, const std::vector<LateVariable>& variables,
                   bool hasNamespace)
      : text_(project.files[snippet.file - kUserFile].text),
        edited_(text_),
        snippet_(snippet),
        sources_(project, {}),
        late_(rewriteLateVariables(snippet, variables, edited_)),
        namespace_(hasNamespace ? edited_.freshName("snippet") : ""),
        keepsLineNumbers_(text_.find("__LINE__") != std::string_view::npos) {
    if (text_.starts_with(kByteOrderMark)) written_ = kByteOrderMark.size();
  }

  std::string run() {
    findChangingMacros();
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
    program += includes_;
    if (!late_.support.empty()) program += late_.support;
    if (!snippet_.borrowedNames.empty()) program += '\n';
    for (const std::string& name : snippet_.borrowedNames) program += "using " + name + ";\n";
    if (!namespace_.empty())
      program += "\n// Here the program's own names hide the library's.\nnamespace " + namespace_ + " {\n";
    if (!trimmed(fileScope_).empty()) program += "\n" + trimmed(fileScope_);
    program += "\nint main() {\n";
    for (const Name macro : changingMacros_) program += "#undef " + std::string(macro) + "\n";
    program += indented(trimmed(body_));
    if (namespace_.empty()) return program + "}\n";
    return program + "  return 0;\n}\n\n}  // namespace " + namespace_ + "\n\nint main() { return " + namespace_ +
           "::main(); }\n";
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

  [[nodiscard]] std::string between(std::uint32_t begin, std::uint32_t end) const {
    return edited_.between(begin, end);
  }

  // `main` comes last, so it needs its own run of the directives for a macro that means other things further up.
  void findChangingMacros() {
    std::set<Name> seen;
    const Tokens tokens = lex(text_, kUserFile);
    for (const TokenRange stretch : splitAtDirectives(tokens)) {
      const bool isCarriedOut = std::ranges::count(snippet_.directives, stretch[0].span.begin, &Span::begin) > 0;
      const bool defines = isCarriedOut && stretch.size() > 2 && isAmong(stretch[1].text, "define undef");
      if (defines && seen.contains(stretch[2].text) && !isSwitch(stretch[2].text))
        changingMacros_.insert(stretch[2].text);
      if (defines) seen.insert(stretch[2].text);
      if (startsDirective(stretch[0])) continue;
      for (const Token& token : stretch) seen.insert(token.text);
    }
  }

  [[nodiscard]] bool isSwitch(Name macro) const { return std::ranges::count(snippet_.switches, macro) > 0; }

  static void addLine(std::string& place, const std::string& line) {
    if (!place.empty() && !place.ends_with('\n')) place += '\n';
    place += line + "\n";
  }

  void writeMakingBefore(std::uint32_t end) {
    auto& making = late_.making;
    for (; !making.empty() && making.begin()->first < end; making.erase(making.begin())) {
      if (keepsLineNumbers_) addLine(body_, lineDirective(making.begin()->first));
      addLine(body_, making.begin()->second);
    }
  }

  [[nodiscard]] std::string lineDirective(std::uint32_t offset) const {
    return "#line " + std::to_string(sources_.line({snippet_.file, offset, offset}));
  }

  std::string& placeOf(const ast::Declaration* declaration) {
    return snippet_.atFileScope.contains(declaration) ? fileScope_ : body_;
  }

  void writeItem(const SnippetItem& item) {
    // One macro can make several items, and is written once.
    if (item.span.file != snippet_.file || item.span.end <= written_) return;
    const ast::Declarations& declarations = item.declarations;
    std::string& place = item.statement != nullptr ? body_
                         : declarations.empty()    ? *latest_
                                                   : placeOf(declarations.back());
    writeGap(place, item.span.begin);
    const bool leavesNamespace = !namespace_.empty() && !declarations.empty() && mustBeGlobal(*declarations[0]);
    if (leavesNamespace) addLine(place, "}\nusing namespace " + namespace_ + ";");
    if (keepsLineNumbers_) place += "\n" + lineDirective(item.span.begin) + "\n";
    const bool isWhole =
        std::ranges::all_of(declarations, [&](auto* declaration) { return &placeOf(declaration) == &place; });
    if (isWhole || !writeApart(item)) place += between(std::max(written_, item.span.begin), item.span.end);
    if (leavesNamespace) addLine(place, "namespace " + namespace_ + " {");
    writeMakingBefore(item.span.end);
    written_ = item.span.end;
    latest_ = &place;
  }

  // For `int a, b;` or `struct S {} s;` with one part at file scope and another in main. False if it cannot be split.
  bool writeApart(const SnippetItem& item) {
    std::string specifiers = between(item.span.begin, item.declaratorsBegin);
    std::span declarations(item.declarations);
    const auto* record = std::get_if<ast::Class>(&declarations[0]->form);
    const auto* enumeration = std::get_if<ast::Enum>(&declarations[0]->form);
    if (record != nullptr || enumeration != nullptr) {
      const Span span = declarations[0]->span;
      const Name name = record != nullptr ? record->name.parts.back().identifier : enumeration->name.identifier;
      if (name.starts_with(ast::kUnnamedTypePrefix)) return false;
      fileScope_ += "\n" + between(span.begin, span.end) + ";\n";
      specifiers = between(item.span.begin, span.begin).append(name).append(between(span.end, item.declaratorsBegin));
      declarations = declarations.subspan(1);
    }
    for (const ast::Declaration* declaration : declarations) {
      std::string& place = placeOf(declaration);
      writeMakingBefore(declaration->span.begin);
      if (!place.ends_with('\n')) place += '\n';
      place +=
          specifiers + between(std::max(declaration->span.begin, item.declaratorsBegin), declaration->span.end) + ";";
    }
    return true;
  }

  // The rest of a line goes with the item before it, and further comments with the one after. Where there are
  // directives, only those that were carried out are kept, at file scope.
  void writeGap(std::string& next, std::uint32_t end) {
    std::string_view gap = text_.substr(written_, std::max(written_, end) - written_);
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
      if (directive.begin < written_ || (words.size() == 3 && isSwitch(words[2].text))) continue;
      const std::string line(sources_.text(directive));
      // The project's own header may count on what stands before it.
      const bool isOwn = std::ranges::any_of(snippet_.ownIncludes, [&](Span one) { return one.overlaps(directive); });
      addLine(words[1].text == "include" && !(isOwn && namespace_.empty()) ? includes_ : fileScope_, line);
      if (words.size() > 2 && changingMacros_.contains(words[2].text)) addLine(body_, line);
    }
  }

  std::string_view text_;
  TextEdits edited_;
  const Snippet& snippet_;
  Sources sources_;
  LateCode late_;
  std::string namespace_;
  bool keepsLineNumbers_;
  std::set<Name> changingMacros_;
  std::string includes_;
  std::string fileScope_;
  std::string body_;
  std::string* latest_ = &fileScope_;
  std::uint32_t written_ = 0;
  std::size_t nextDirective_ = 0;
};

}  // namespace

std::string writeForExport(const Project& project, const Snippet& snippet, const std::vector<LateVariable>& variables) {
  return StandaloneWriter(project, snippet, variables, needsOwnNamespace(snippet)).run();
}

std::string writeStandalone(const Project& project, const Snippet& snippet) {
  return StandaloneWriter(project, snippet, {}, false).run();
}

}  // namespace playground::syntax
