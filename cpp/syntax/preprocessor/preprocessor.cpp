#include "syntax/preprocessor/preprocessor.h"

#include <set>

#include "library/headers.h"
#include "source/diagnostic.h"
#include "source/say.h"
#include "syntax/lexer.h"
#include "syntax/preprocessor/condition.h"
#include "syntax/slips/spelling.h"
#include "syntax/slips/written_text.h"

namespace playground::syntax {
namespace {

constexpr std::string_view kPredefinedMacros = R"(
#define __cplusplus 202002L
#define __FILE__ "main.cpp"
#define __GNUC__ 4
#define __clang__ 1
#define __linux__ 1
#define __unix__ 1
#define __x86_64__ 1
#define __LP64__ 1
#define __STDCPP_DEFAULT_NEW_ALIGNMENT__ 16UL
#define __cpp_exceptions 199711L
#define __restrict
#define __restrict__
#define __extension__
#define __builtin_expect(value, expected) (value)
#define _Pragma(text)
)";

constexpr Name kWholeLibrary = "bits/stdc++.h";

const Token& macroName(const Token& directive, TokenRange operands) {
  if (operands.empty() || !operands[0].isWord()) {
    fail("syntax", directive.span, quoted(directive.text) + " must be followed by the name of a macro.");
  }
  return operands[0];
}

std::string headerName(const Token& directive, TokenRange operands) {
  if (!operands.empty() && operands[0].kind == TokenKind::Invalid) rejectInvalid(operands[0]);
  if (!operands.empty() && operands[0].text.starts_with('"')) {
    return std::string(operands[0].text.substr(1, operands[0].text.rfind('"') - 1));
  }
  const auto close = std::ranges::find_if(operands, [](const Token& token) { return token.is(">"); });
  if (close == operands.end() || !operands[0].is("<")) {
    fail("syntax", operands.empty() ? directive.span : join(directive.span, operands.back().span),
         "A header's name goes between `<` and `>`, or in double quotes.",
         "For example: `#include <iostream>` or `#include \"ptr.h\"`.");
  }
  return spell({operands.begin() + 1, close});
}

// A name in quotes may well be the student's own file, so it is compared only with the built-in ones.
Name headerMeant(Name name, bool isQuoted) {
  const Name stem = name.substr(0, name.rfind('.'));
  Closest closest(name);
  for (const SourceFile& header : libraryHeaders()) {
    if (isInternalHeader(header.name) || (isQuoted && !isRuntimeHeader(header.name))) continue;
    if (header.name.substr(0, header.name.rfind('.')) == stem) return header.name;
    closest.offer(header.name);
  }
  return closest.rival().empty() ? closest.best() : Name{};
}

[[noreturn]] void rejectHeader(const std::string& name, TokenRange operands) {
  const Span span = join(operands.front().span, operands.back().span);
  const bool isQuoted = !operands[0].is("<");
  Hint hint =
      isQuoted ? "Paste that header's text in place of this line. Only `\"ptr.h\"` and `\"java_lang.h\"` are built in."
               : "Check its spelling, or remove the line if the program does not need it.";
  if (const Name meant = headerMeant(name, isQuoted); !meant.empty()) {
    const std::string spelt = includedAs(meant);
    hint = {say("Did you mean `{}`?{}", spelt,
                isQuoted ? " If it is a header of your own, paste its text in place of this line." : ""),
            say("Include `{}`", spelt),
            {{span, spelt}}};
  }
  fail("unsupported", span,
       say(isQuoted ? "The playground runs a single file, so it cannot include {}."
                    : "The playground does not have the header {}.",
           quoted(isQuoted ? name : "<" + name + ">")),
       std::move(hint));
}

[[noreturn]] void rejectDirective(const Token& directive) {
  Closest closest(directive.text);
  forEachWord("include define undef if ifdef ifndef else endif pragma", [&](Name known) { closest.offer(known); });
  const std::string meant(closest.best());
  fail("syntax", directive.span, quoted("#" + std::string(directive.text)) + " is not a directive of C++.",
       meant.empty() || !closest.rival().empty()
           ? "The usual ones are `#include`, `#define` and `#if`. A comment begins with `//`."
           : respelling(directive.text, meant, {{directive.span, meant}}));
}

}  // namespace

Preprocessor::Preprocessor(const Project& project, Arena& arena)
    : sources_(project, libraryHeaders()),
      macros_(sources_, arena),
      isIncluded_(libraryFileId(libraryHeaders().size())) {
  static const Tokens kPredefined = lex(kPredefinedMacros, kNoFile);
  for (const TokenRange line : splitAtDirectives(kPredefined)) macros_.define(line.subspan(2));
}

void Preprocessor::read(const Stretches& stretches) {
  Conditionals open;
  for (const TokenRange stretch : stretches) {
    const bool isDirective = startsDirective(stretch[0]);
    if (isDirective && (stretch.size() == 1 || runConditional(stretch[1], stretch.subspan(2), open))) continue;
    if (!open.empty() && !open.back().isActive) continue;
    if (stretch[0].span.isUser()) {
      if (isDirective) result_.directives.push_back(join(stretch.front().span, stretch.back().span));
    } else if (!isDirective || stretch[1].text == "define" || stretch[1].text == "undef") {
      result_.library.push_back(stretch);
    }
    if (isDirective || stretch[0].span.isUser()) run(stretch);
  }
  if (!open.empty()) fail("syntax", open.back().span, "This conditional is never closed.", "End it with `#endif`.");
}

void Preprocessor::run(TokenRange stretch) {
  if (startsDirective(stretch[0])) {
    runDirective(stretch[1], stretch.subspan(2));
  } else {
    macros_.expand(stretch, result_.tokens);
  }
}

void Preprocessor::include(FileId header) {
  if (!isIncluded_[header]) read(libraryStretches(header));
}

void Preprocessor::includeStandardLibrary() {
  const auto headers = libraryHeaders();
  for (std::size_t i = 0; i < headers.size(); ++i) {
    if (!isRuntimeHeader(headers[i].name) && !isInternalHeader(headers[i].name)) include(libraryFileId(i));
  }
}

void Preprocessor::includeEverything() {
  for (std::size_t i = 0; i < libraryHeaders().size(); ++i) {
    if (!isInternalHeader(libraryHeaders()[i].name)) include(libraryFileId(i));
  }
}

void Preprocessor::includeLanguageSupport() {
  // A set, so that the order of the headers does not depend on the text.
  std::set<Name> needed{"initializer_list"};
  const Tokens& tokens = result_.tokens;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    const Token& next = tokens[i + 1];
    if (tokens[i].isAny("dynamic_cast typeid")) needed.insert("typeinfo");
    if (tokens[i].is("<=>")) needed.insert("compare");
    if (tokens[i].is("operator") && next.isAny("new delete")) needed.insert("new");
    const bool mayNameMember = tokens[i].is("&") && (next.is("::") || tokens[i + 2].isAny(":: <"));
    if (mayNameMember || (tokens[i].is("::") && next.is("*"))) needed.insert("__member_pointer");
  }
  for (const Name name : needed) {
    if (const auto header = findLibraryHeader(name)) include(*header);
  }
}

PreprocessedText Preprocessor::finish() {
  Tokens& tokens = result_.tokens;
  // Directives after the library's last text cannot change it.
  while (!result_.library.empty() && startsDirective(result_.library.back()[0])) result_.library.pop_back();
  std::size_t unmoved = tokens.size();
  std::size_t added = 0;
  for (const Token& token : tokens) {
    if (token.kind == TokenKind::Invalid) rejectInvalid(token);
    if (token.is(">>")) ++added;
  }
  tokens.resize(unmoved + added);
  for (; added > 0; --unmoved) {
    Token token = tokens[unmoved - 1];
    if (token.is(">>")) {
      tokens[unmoved - 1 + added--] = {.text = ">", .span = token.span, .kind = token.kind, .code = codeOf(">")};
      if (token.span.end - token.span.begin == 2) --token.span.end;
    }
    tokens[unmoved - 1 + added] = token;
  }
  return std::move(result_);
}

// False if the directive is of another kind.
bool Preprocessor::runConditional(const Token& directive, TokenRange operands, Conditionals& open) {
  const Name name = directive.text;
  if (name == "if" || name == "ifdef" || name == "ifndef") {
    const bool isSkipped = !open.empty() && !open.back().isActive;
    const bool holds = !isSkipped && test(directive, operands);
    open.push_back({directive.span, holds, holds || isSkipped});
    return true;
  }
  if (name != "else" && name != "endif" && !name.starts_with("elif")) return false;
  if (open.empty() || (open.back().hasElse && name != "endif")) {
    fail("syntax", directive.span, "This " + quoted("#" + std::string(name)) + " has no `#if` to go with.");
  }
  Conditional& conditional = open.back();
  if (name == "endif") {
    open.pop_back();
    return true;
  }
  conditional.hasElse = name == "else";
  conditional.isActive = !conditional.isSettled && (conditional.hasElse || test(directive, operands));
  conditional.isSettled = conditional.isSettled || conditional.isActive;
  return true;
}

void Preprocessor::runDirective(const Token& directive, TokenRange operands) {
  const Name name = directive.text;
  if (name == "include") {
    runInclude(directive, operands);
  } else if (name == "define") {
    macroName(directive, operands);
    macros_.define(operands);
  } else if (name == "undef") {
    macros_.undefine(macroName(directive, operands).text);
  } else if (name == "error") {
    fail("syntax", directive.span, "The program stops its own compilation here: " + quoted(spell(operands)) + ".");
  } else if (name == "pragma") {
    const Name pragma = operands.empty() ? "" : operands[0].text;
    if (pragma == "once") isIncluded_[directive.span.file] = true;
    if (pragma == "pack" || pragma.ends_with("_macro"))
      refuse(operands[0].span, quoted("#pragma " + std::string(pragma)));
  } else if (name == "line" || name == "include_next" || name == "import") {
    refuse(directive.span, quoted("#" + std::string(name)));
  } else if (name != "warning") {
    rejectDirective(directive);
  }
}

void Preprocessor::runInclude(const Token& directive, TokenRange operands) {
  Tokens expanded;
  if (!operands.empty() && operands[0].isIdentifier()) macros_.expand(operands, expanded);
  if (!expanded.empty()) operands = expanded;
  const std::string name = headerName(directive, operands);
  if (directive.span.isUser()) result_.userHeaders.push_back(name);
  if (const auto header = findLibraryHeader(name)) return include(*header);
  if (name == kWholeLibrary) return includeStandardLibrary();
  const AbsentHeader* absent = findAbsentHeader(name);
  if (absent == nullptr) rejectHeader(name, operands);
  if (std::ranges::find(result_.absentHeaders, absent) == result_.absentHeaders.end()) {
    result_.absentHeaders.push_back(absent);
  }
  forEachWord(absent->brings, [&](Name brought) {
    if (const auto header = findLibraryHeader(brought)) include(*header);
  });
}

bool Preprocessor::test(const Token& directive, TokenRange operands) {
  if (directive.text.ends_with("def")) {
    return macros_.isDefined(macroName(directive, operands).text) != directive.text.ends_with("ndef");
  }
  Tokens answered;
  while (!operands.empty()) {
    Token token = operands[0];
    operands = operands.subspan(1);
    if (token.text == "defined" || token.text.starts_with("__has_")) {
      token = {.text = answerQuery(token, operands) ? "1" : "0", .span = token.span, .kind = TokenKind::Number};
    }
    answered.push_back(token);
  }
  Tokens expanded;
  macros_.expand(answered, expanded);
  return evaluateCondition(expanded, directive.span);
}

// Takes the operand of `defined` or of `__has_include` and its kin off the front of `rest`.
bool Preprocessor::answerQuery(const Token& query, TokenRange& rest) const {
  TokenRange operand = rest;
  std::size_t length = 1;
  if (!rest.empty() && rest[0].is("(")) {
    operand = {rest.begin() + 1, std::ranges::find_if(rest, [](const Token& token) { return token.is(")"); })};
    length = operand.size() + 2;
  }
  if (length > rest.size())
    fail("syntax", query.span, quoted(query.text) + " must be followed by a name in parentheses.");
  rest = rest.subspan(length);
  if (query.text == "defined") return macros_.isDefined(macroName(query, operand).text);
  if (query.text != "__has_include") return false;
  const std::string name = headerName(query, operand);
  return name == kWholeLibrary || findLibraryHeader(name) || findAbsentHeader(name) != nullptr;
}

}  // namespace playground::syntax
