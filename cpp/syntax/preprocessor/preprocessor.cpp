#include "syntax/preprocessor/preprocessor.h"

#include <set>

#include "library/headers.h"
#include "source/diagnostic.h"
#include "source/say.h"
#include "syntax/lexer.h"
#include "syntax/preprocessor/condition.h"
#include "syntax/preprocessor/include_errors.h"
#include "syntax/slips/spelling.h"

namespace playground::syntax {
namespace {

constexpr std::string_view kPredefinedMacros = R"(
#define __cplusplus 202002L
#define __GNUC__ 4
#define __clang__ 1
#define __linux__ 1
#define __unix__ 1
#define __x86_64__ 1
#define __LP64__ 1
#define __STDCPP_DEFAULT_NEW_ALIGNMENT__ 16UL
#define __cpp_exceptions 199711L
#define __DATE__ "Jan  1 2025"
#define __TIME__ "12:00:00"
#define __restrict
#define __restrict__
#define __extension__
#define __typeof__(...) decltype(__typeof__ __VA_ARGS__)
#define __typeof __typeof__
#define __builtin_expect(value, expected) (value)
#define _Pragma(text)
)";

constexpr Name kWholeLibrary = "bits/stdc++.h";
const Project kNoProject;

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

bool namesAllocation(const Token& first, const Token& second) {
  return first.is("operator") && second.isAny("new delete");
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

Preprocessor::Preprocessor(Arena& arena, WrittenText* written)
    : written_(written),
      sources_(written != nullptr ? written->project->project() : kNoProject, libraryHeaders()),
      submission_(written != nullptr ? written->project : nullptr),
      macros_(sources_, submission_, arena),
      isIncluded_(libraryFileId(libraryHeaders().size())) {
  static const Tokens kPredefined = lex(kPredefinedMacros, kNoFile);
  for (const TokenRange line : splitAtDirectives(kPredefined)) macros_.define(line.subspan(2));
  if (written == nullptr) return;
  written->includes = {};
  if (ownRuntimeHeader(kPtrHeader) != kNoFile) written->inlineHeader = findLibraryHeader(kJavaHeader).value_or(kNoFile);
}

void Preprocessor::readUnit() {
  includeOwn(written_->unit);
  includeLanguageSupport();
}

void Preprocessor::read(const Stretches& stretches) {
  Conditionals open;
  for (const TokenRange stretch : stretches) {
    const bool isDirective = startsDirective(stretch[0]);
    const Span span = stretch[0].span;
    const bool isActive = open.empty() || open.back().isActive;
    if (span.isUser() && open_.size() > 1) macros_.charge(isActive ? stretch : stretch.first(1), inclusion_);
    if (isDirective && (stretch.size() == 1 || runConditional(stretch[1], stretch.subspan(2), open))) continue;
    if (!isActive) continue;
    const bool isInline = span.isUser() || (written_ != nullptr && span.file == written_->inlineHeader);
    if (isInline) {
      if (isDirective && span.file == written_->unit)
        result_.directives.push_back(join(stretch.front().span, stretch.back().span));
    } else if (!isDirective || stretch[1].text == "define" || stretch[1].text == "undef") {
      result_.library.push_back(stretch);
    }
    if (isDirective || isInline) run(stretch);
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
  if (isIncluded_[header]) return;
  const FileId own = ownRuntimeHeader(sources_.name(header));
  if (own == kNoFile) return read(libraryStretches(header));
  includeOwn(own);
  // The student did not write this `#include`, and cannot be blamed for writing a second.
  isIncluded_[own] = true;
}

void Preprocessor::includeOwn(FileId file) {
  if (isIncluded_[file]) return;
  // A guarded header that includes itself is opened twice.
  if (std::ranges::count(open_, file) > 1)
    rejectEndlessInclusion(*written_, inclusion_,
                           {std::find(open_.rbegin(), open_.rend(), file).base() - 1, open_.end()});
  const Span directive = inclusion_;
  const bool isAgain = written_->includes.contains(file);
  if (!isAgain) written_->includes.add(file, directive);
  const std::size_t earlier = result_.tokens.size();
  open_.push_back(file);
  if (open_.size() == 1 && submission_.isTest(file)) includePreamble();
  read(written_->project->stretches(file));
  open_.pop_back();
  if (isAgain && result_.tokens.size() > earlier) written_->includes.repeat(file, directive);
}

void Preprocessor::includePreamble() {
  const FileId preamble = sources_.userFileNamed(written_->project->project().preamble);
  if (preamble == kNoFile) return;
  inclusion_ = {written_->unit};
  includeOwn(preamble);
  inclusion_ = {};
}

FileId Preprocessor::ownRuntimeHeader(Name name) const {
  if (written_ == nullptr || !isReplaceable(name) || written_->project->files().size() == 1) return kNoFile;
  const std::vector<FileId> found = written_->project->find(name, open_.empty() ? written_->unit : open_.back());
  return found.empty() ? kNoFile : found[0];
}

// Between angle brackets, a standard header wins.
FileId Preprocessor::findOwn(Name name, Span span, bool isQuoted) const {
  const bool isStandard = !isReplaceable(name) && (findLibraryHeader(name) || findAbsentHeader(name) != nullptr);
  if (!span.isUser() || (!isQuoted && isStandard)) return kNoFile;
  const std::vector<FileId> found = written_->project->find(name, span.file);
  if (found.size() > 1) rejectAmbiguousHeader(*written_->project, name, span, found);
  return found.empty() ? kNoFile : found[0];
}

void Preprocessor::includeStandardLibrary() {
  const auto headers = libraryHeaders();
  for (std::size_t i = 0; i < headers.size(); ++i) {
    if (!isRuntimeHeader(headers[i].name) && !isInternalHeader(headers[i].name)) include(libraryFileId(i));
  }
  if (const auto header = findLibraryHeader("__sleeping")) include(*header);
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
    if (namesAllocation(tokens[i], next)) needed.insert("new");
    const bool mayNameMember = tokens[i].is("&") && (next.is("::") || tokens[i + 2].isAny(":: <"));
    if (mayNameMember || (tokens[i].is("::") && next.is("*"))) needed.insert("__member_pointer");
  }
  // Another unit may replace `operator new`, which this one then calls.
  for (const FileId file : written_->project->files()) {
    if (file == written_->unit || !isSourceName(written_->project->name(file))) continue;
    const Tokens& theirs = written_->project->tokens(file);
    if (std::ranges::adjacent_find(theirs, namesAllocation) != theirs.end()) needed.insert("new");
  }
  for (const Name name : needed) {
    if (const auto header = findLibraryHeader(name)) include(*header);
  }
}

PreprocessedText Preprocessor::finish() {
  Tokens& tokens = result_.tokens;
  submission_.dropMain(tokens);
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
    const Span outer = inclusion_;
    if (directive.span.isUser() && !operands.empty()) inclusion_ = join(operands.front().span, operands.back().span);
    runInclude(directive, operands);
    inclusion_ = outer;
  } else if (name == "define" || name == "undef") {
    changeMacro(directive, operands);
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

void Preprocessor::changeMacro(const Token& directive, TokenRange operands) {
  const Name name = macroName(directive, operands).text;
  if (submission_.has(directive.span.file) && submission_.isTest(written_->unit)) {
    // What the test and the library have defined stays as it is, and so do the test's assertions.
    const auto earlier = macros_.all().find(name);
    if (name == "NDEBUG" || (earlier != macros_.all().end() && !submission_.has(earlier->second.file))) return;
  }
  if (directive.text == "define") {
    macros_.define(operands);
  } else {
    macros_.undefine(name);
  }
}

void Preprocessor::runInclude(const Token& directive, TokenRange operands) {
  Tokens expanded;
  if (!operands.empty() && operands[0].isIdentifier()) macros_.expand(operands, expanded);
  if (!expanded.empty()) operands = expanded;
  const std::string name = headerName(directive, operands);
  const bool isQuoted = !operands[0].is("<");
  if (const FileId own = findOwn(name, directive.span.isUser() ? inclusion_ : Span{}, isQuoted); own != kNoFile)
    return includeOwn(own);
  if (directive.span.isUser()) result_.userHeaders.push_back(name);
  // The project's `Ptr.h` is meant by `"ptr.h"`, and must not give way to ours in silence.
  if (isReplaceable(name) && directive.span.isUser() &&
      !written_->project->find(name, directive.span.file, true).empty())
    rejectHeader(*written_->project, name, inclusion_, true);
  if (const auto header = findLibraryHeader(name)) return include(*header);
  if (name == kWholeLibrary) return includeStandardLibrary();
  const AbsentHeader* absent = findAbsentHeader(name);
  if (absent == nullptr) rejectHeader(*written_->project, name, inclusion_, isQuoted);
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
  return name == kWholeLibrary || findLibraryHeader(name) || findAbsentHeader(name) != nullptr ||
         findOwn(name, query.span, true) != kNoFile;
}

}  // namespace playground::syntax
