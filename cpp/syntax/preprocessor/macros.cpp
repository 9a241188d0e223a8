#include "syntax/preprocessor/macros.h"

#include <algorithm>

#include "source/limits.h"
#include "syntax/lexer.h"

namespace playground::syntax {
namespace {

constexpr std::string_view kComputedMacros = "__FILE__ __LINE__ __COUNTER__";

// Takes `(a, b, ...)` off the front of the macro's body.
void readMacroParameters(Macro& macro) {
  const TokenRange line = macro.body;
  const auto reject = [&](std::size_t index) {
    fail("syntax", line[std::min(index, line.size() - 1)].span,
         "A macro's parameters are names between `(` and `)`, separated by commas.");
  };
  const auto is = [&](std::size_t index, Spelling spelling) { return index < line.size() && line[index].is(spelling); };
  std::size_t next = 1;
  while (!is(next, ")")) {
    if (next > 1 && (macro.isVariadic || !is(next++, ","))) reject(next - 1);
    const bool isNamed = next < line.size() && line[next].isWord();
    macro.parameters.push_back(isNamed ? line[next++].text : "__VA_ARGS__");
    macro.isVariadic = is(next, "...");
    if (macro.isVariadic) ++next;
    if (!isNamed && !macro.isVariadic) reject(next);
    if (macro.parameters.size() > kMaxNesting) fail("limit", line[0].span, "This macro has too many parameters.");
  }
  macro.takesArguments = true;
  macro.body = line.subspan(next + 1);
}

std::size_t parameterIndex(const Macro& macro, const Token& token) {
  return static_cast<std::size_t>(std::ranges::find(macro.parameters, token.text) - macro.parameters.begin());
}

std::string stringize(TokenRange tokens) {
  std::string literal = "\"";
  for (const char c : spell(tokens)) {
    if (c == '"' || c == '\\' || c == '\n') literal += '\\';
    literal += c == '\n' ? 'n' : c;
  }
  return literal + '"';
}

// Takes `(...)` off the front of `tokens` and gives what is inside.
TokenRange takeParenthesized(TokenRange& tokens, Span span) {
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size() && tokens[0].is("("); ++i) {
    if (tokens[i].is("(")) ++depth;
    if (tokens[i].is(")") && --depth == 0) {
      const TokenRange inside = tokens.subspan(1, i - 1);
      tokens = tokens.subspan(i + 1);
      return inside;
    }
  }
  fail("syntax", span, "`__VA_OPT__` must be followed by something in parentheses.");
}

}  // namespace

std::string spell(TokenRange tokens) {
  std::string text;
  for (const Token& token : tokens) {
    if (token.followsSpace && !text.empty()) text += ' ';
    text += token.text;
  }
  return text;
}

Macros::Macros(const Sources& sources, const Submission& submission, Arena& arena)
    : sources_(sources), submission_(submission), arena_(arena) {
  static const Token kComputed{};
  forEachWord(kComputedMacros, [&](Name name) { macros_[name] = {.body = {&kComputed, 1}}; });
}

void Macros::define(TokenRange line) {
  Macro macro{.body = line.subspan(1), .file = line[0].span.file};
  if (line.size() > 1 && line[1].is("(") && !line[1].followsSpace) readMacroParameters(macro);
  if (!macro.body.empty() && (macro.body.front().is("##") || macro.body.back().is("##"))) {
    fail("syntax", line[0].span, "`##` joins two tokens, so it cannot begin or end a macro.");
  }
  macros_[line[0].text] = std::move(macro);
}

void Macros::expand(TokenRange input, Tokens& output) {
  Input source{input};
  while (peek(source) != nullptr) {
    Macro* macro = nullptr;
    const Token name = take(source, &macro);
    if (macro == nullptr || (macro->takesArguments && (peek(source) == nullptr || !peek(source)->is("(")))) {
      output.push_back(name);
      continue;
    }
    if (!macro->body.empty() && macro->body[0].isEnd()) {
      output.push_back(builtinValue(name));
      continue;
    }
    const NestingGuard guard(depth_, name.span, "Macros", kMaxNesting - static_cast<int>(expanding_.size()));
    Invocation invocation{*macro, name.span};
    if (macro->takesArguments) readArguments(source, name.text, invocation);
    Tokens result;
    substitute(invocation, macro->body, result);
    if (!result.empty()) {
      result[0].startsLine = name.startsLine;
      result[0].followsSpace = name.followsSpace;
    }
    macro->isExpanding = true;
    expanding_.push_back(macro);
    source.pending.emplace_back();
    source.pending.insert(source.pending.end(), result.rbegin(), result.rend());
  }
}

const Token* Macros::peek(Input& input) {
  while (!input.pending.empty() && input.pending.back().isEnd()) {
    input.pending.pop_back();
    expanding_.back()->isExpanding = false;
    expanding_.pop_back();
  }
  if (!input.pending.empty()) return &input.pending.back();
  return input.rest.empty() ? nullptr : input.rest.data();
}

// Call `peek` first. Sets `named` if the token is a macro that may be expanded.
Token Macros::take(Input& input, Macro** named) {
  Token token = input.pending.empty() ? input.rest.front() : input.pending.back();
  if (input.pending.empty()) {
    input.rest = input.rest.subspan(1);
  } else {
    input.pending.pop_back();
  }
  if (!token.isWord() || token.isSpent) return token;
  const auto found = macros_.find(token.text);
  // A real library keeps to reserved names, out of reach of a program's `#define N 10`. Ours has plain ones.
  if (found == macros_.end() || (isUserFile(found->second.file) && !token.span.isUser())) return token;
  if (submission_.wouldRewriteTest(found->second.file, token)) return token;
  token.isSpent = found->second.isExpanding;
  if (!token.isSpent && named != nullptr) *named = &found->second;
  return token;
}

void Macros::readArguments(Input& input, Name name, Invocation& invocation) {
  const std::size_t wanted = invocation.macro.parameters.size();
  std::vector<Tokens>& arguments = invocation.arguments;
  take(input, nullptr);
  arguments.emplace_back();
  for (int depth = 0;;) {
    if (peek(input) == nullptr) fail("syntax", invocation.span, "The `(` after " + quoted(name) + " is never closed.");
    const Token token = take(input, nullptr);
    charge({&token, 1}, invocation.span);
    if (token.is("(")) ++depth;
    if (token.is(")") && depth-- == 0) {
      invocation.span = join(invocation.span, token.span);
      break;
    }
    if (token.is(",") && depth == 0 && !(invocation.macro.isVariadic && arguments.size() == wanted)) {
      arguments.emplace_back();
    } else {
      arguments.back().push_back(token);
    }
  }
  if (wanted == 0 && arguments.size() == 1 && arguments[0].empty()) arguments.clear();
  if (invocation.macro.isVariadic && arguments.size() + 1 == wanted) arguments.emplace_back();
  if (arguments.size() != wanted) {
    fail("syntax", invocation.span,
         "The macro " + quoted(name) + " takes " + std::to_string(wanted) + (wanted == 1 ? " argument" : " arguments") +
             ", but here it is given " + std::to_string(arguments.size()) + ".",
         arguments.size() > wanted ? "Put parentheses around an argument that has a comma in it." : "");
  }
}

void Macros::substitute(const Invocation& invocation, TokenRange body, Tokens& result) {
  while (!body.empty()) {
    const bool followsSpace = body[0].followsSpace;
    Tokens piece = readOperand(invocation, body, body.size() > 1 && body[1].is("##"));
    while (body.size() > 1 && body[0].is("##")) paste(invocation, body, piece);
    if (!piece.empty()) piece[0].followsSpace = followsSpace;
    result.insert(result.end(), piece.begin(), piece.end());
  }
}

// Takes a token, a parameter, a `#parameter` or a `__VA_OPT__(...)` off the front of `body`.
Tokens Macros::readOperand(const Invocation& invocation, TokenRange& body, bool isPasted) {
  const Macro& macro = invocation.macro;
  const std::vector<Tokens>& arguments = invocation.arguments;
  Token token = body[0];
  body = body.subspan(1);
  charge({&token, 1}, invocation.span);
  Tokens operand;
  if (token.is("#") && !body.empty() && parameterIndex(macro, body[0]) < arguments.size()) {
    operand = {retokenize(stringize(arguments[parameterIndex(macro, body[0])]), invocation.span)};
    body = body.subspan(1);
  } else if (macro.isVariadic && token.text == "__VA_OPT__") {
    const NestingGuard guard(depth_, invocation.span, "Macros");
    const TokenRange optional = takeParenthesized(body, invocation.span);
    if (!arguments.back().empty()) substitute(invocation, optional, operand);
  } else if (const std::size_t index = parameterIndex(macro, token); index < arguments.size()) {
    charge(arguments[index], invocation.span);
    if (isPasted) return arguments[index];
    expand(arguments[index], operand);
  } else {
    token.span = invocation.span;
    return {token};
  }
  charge(operand, invocation.span);
  return operand;
}

// `body` begins with `##`.
void Macros::paste(const Invocation& invocation, TokenRange& body, Tokens& left) {
  body = body.subspan(1);
  const bool isOptionalComma = invocation.macro.isVariadic && !left.empty() && left.back().is(",") &&
                               body[0].text == invocation.macro.parameters.back();
  const Tokens right = readOperand(invocation, body, true);
  if (isOptionalComma && right.empty()) left.pop_back();
  const bool joins = !isOptionalComma && !left.empty() && !right.empty();
  if (joins) {
    left.back() = retokenize(std::string(left.back().text) + std::string(right[0].text), invocation.span);
    charge({&left.back(), 1}, invocation.span);
  }
  left.insert(left.end(), right.begin() + (joins ? 1 : 0), right.end());
}

Token Macros::builtinValue(const Token& name) {
  if (name.text == "__COUNTER__") return retokenize(std::to_string(counter_++), name.span);
  if (name.text == "__FILE__") {
    const Token file{sources_.name(name.span.file)};
    return retokenize(file.text.empty() ? "\"main.cpp\"" : stringize({&file, 1}), name.span);
  }
  return retokenize(std::to_string(sources_.position(name.span.file, name.span.end).line), name.span);
}

Token Macros::retokenize(std::string text, Span span) {
  const Name kept = arena_.keep(std::move(text));
  const Tokens tokens = lex(kept, span.file);
  if (tokens.size() != 1) fail("syntax", span, "This macro makes " + quoted(kept) + ", which is not a single token.");
  return {.text = tokens[0].text, .span = span, .kind = tokens[0].kind, .code = tokens[0].code};
}

void Macros::charge(TokenRange tokens, Span span) {
  for (const Token& token : tokens) expandedBytes += token.text.size() + 1;
  if (expandedBytes > kMaxExpandedBytes) {
    fail("limit", span,
         "The macros and headers here expand past the playground's limit of " +
             std::to_string(kMaxExpandedBytes / kMebibyte) + " MiB.");
  }
}

}  // namespace playground::syntax
