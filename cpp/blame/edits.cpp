#include "blame/edits.h"

#include <algorithm>

#include "blame/evaluation.h"
#include "program/roles.h"
#include "syntax/lexer.h"

namespace playground::blame {
namespace {

using syntax::Token;

// A file as tokens. An index past the last stands for "not found", and reads as an empty token.
class Text {
 public:
  Text(const Sources& sources, Span near)
      : file_(near.file), text_(near.isUser() ? sources.text(near.file) : ""), tokens_(syntax::lex(text_, file_)) {}

  const Token& operator[](std::size_t index) const { return index < tokens_.size() ? tokens_[index] : none_; }
  [[nodiscard]] std::size_t size() const { return tokens_.size(); }

  // The first that ends after that byte.
  [[nodiscard]] std::size_t at(std::uint32_t byte) const {
    return std::ranges::partition_point(tokens_, [byte](const Token& token) { return token.span.end <= byte; }) -
           tokens_.begin();
  }
  [[nodiscard]] std::size_t find(Span within, std::string_view text) const {
    for (std::size_t i = at(within.begin); i < size() && tokens_[i].span.end <= within.end; ++i) {
      if (tokens_[i].text == text) return i;
    }
    return size();
  }
  [[nodiscard]] std::size_t closing(std::size_t open) const {
    for (int depth = 0; open < size(); ++open) {
      depth += tokens_[open].isAny("( [ {") ? 1 : tokens_[open].isAny(") ] }") ? -1 : 0;
      if (depth == 0) break;
    }
    return open;
  }
  // Where each item of a bracketed list begins, and then one past its closing bracket. `<` counts as a bracket.
  [[nodiscard]] std::vector<std::size_t> items(std::size_t open) const {
    std::vector<std::size_t> starts{open + 1};
    const std::size_t close = closing(open);
    int angles = 0;
    for (std::size_t i = open + 1; i < close; ++i) {
      angles += tokens_[i].is("<") ? 1 : tokens_[i].is(">") ? -1 : tokens_[i].is(">>") ? -2 : 0;
      if (tokens_[i].is(",") && angles <= 0) starts.push_back(i + 1);
      if (tokens_[i].isAny("( [ {")) i = closing(i);
    }
    starts.push_back(close + 1);
    return starts;
  }
  [[nodiscard]] std::size_t startOfDeclaration(std::size_t name) const {
    while (name > 0 && !tokens_[name - 1].isAny("; { } : ( )")) --name;
    return name;
  }

  // From the start of one token to the end of another.
  [[nodiscard]] Span span(std::size_t first, std::size_t last) const {
    return {file_, (*this)[first].span.begin, (*this)[last].span.end};
  }
  [[nodiscard]] std::string copy(std::size_t first, std::size_t last) const {
    return std::string(text_.substr(span(first, last).begin, span(first, last).end - span(first, last).begin));
  }
  [[nodiscard]] Edit before(std::size_t index, std::string text) const {
    return {{file_, (*this)[index].span.begin, (*this)[index].span.begin}, std::move(text)};
  }
  [[nodiscard]] Edit after(std::size_t index, std::string text) const {
    return {{file_, (*this)[index].span.end, (*this)[index].span.end}, std::move(text)};
  }

  // On a line of its own if the code there has such lines, indented like the line of the token `like`.
  [[nodiscard]] Edit statementBefore(std::size_t index, std::size_t like, std::string_view statement) const {
    const Token& token = (*this)[index];
    if (!token.startsLine) return before(index, (token.followsSpace ? "" : " ") + std::string(statement) + " ");
    const std::uint32_t start = startOfLine(index);
    while (!(*this)[like].startsLine && like > 0) --like;
    std::string line(text_.substr(startOfLine(like), (*this)[like].span.begin - startOfLine(like)));
    if (line.find_first_not_of(" \t") != std::string::npos) line.clear();
    line += statement;
    line += text_.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    return {{file_, start, start}, std::move(line)};
  }

 private:
  [[nodiscard]] std::uint32_t startOfLine(std::size_t index) const {
    return static_cast<std::uint32_t>(text_.find_last_of("\r\n", (*this)[index].span.begin) + 1);
  }

  FileId file_;
  std::string_view text_;
  syntax::Tokens tokens_;
  Token none_;
};

// The first and last token of a parameter's type, in each declaration of its function.
std::vector<std::pair<std::size_t, std::size_t>> typesOfParameter(const Text& text, const ir::Function& function,
                                                                  const ir::Local& parameter) {
  const std::size_t index = std::ranges::find(function.parameters, &parameter) - function.parameters.begin();
  const std::size_t name = text.at(parameter.span.end - 1);
  std::size_t open = text.at(function.span.end);
  if (!text[open].is("(") || text[name].text != parameter.name) return {};
  const std::vector<std::size_t> defined = text.items(open);
  if (index + 1 >= defined.size() || name <= defined[index]) return {};
  const std::size_t length = name - defined[index];
  const Name lastWord = text[open - 1].text;

  std::vector<std::pair<std::size_t, std::size_t>> types;
  for (open = 1; open < text.size(); ++open) {
    if (!text[open].is("(") || text[open - 1].text != lastWord) continue;
    const std::vector<std::size_t> items = text.items(open);
    bool isSame = items.size() == defined.size();
    for (std::size_t i = 0; i < length && isSame; ++i)
      isSame = text[items[index] + i].text == text[defined[index] + i].text;
    const Token& next = text[isSame ? items[index] + length : 0];
    if (isSame && (next.isIdentifier() || next.isAny(", ) =")))
      types.emplace_back(items[index], items[index] + length - 1);
  }
  return types;
}

std::size_t closingBraceOf(const Text& text, const ir::Function& function) {
  const std::size_t brace = function.body->span.isUser() ? text.at(function.body->span.end - 1) : text.size();
  return text[brace].is("}") ? brace : text.size();
}

// The pointee as it is written in the field's declaration, or else as the playground prints it.
std::string weakTypeOf(const Text& text, std::size_t first, std::size_t name, const ir::Field& field,
                       bool hasWeakTwin) {
  const std::size_t open = text.find(text.span(first, name), "<");
  const std::string pointee = open < name && text[name - 1].is(">")
                                  ? text.copy(open + 1, name - 2)
                                  : partWithRole(*field.shape, role::kTarget)->shape->target->name;
  if (!hasWeakTwin) return pointee + "*";
  return (text[first].text == "shared_ptr" ? "weak_ptr<" : "std::weak_ptr<") + pointee + ">";
}

Edits redeclare(const Text& text, const ir::Field& field, bool hasWeakTwin) {
  const std::size_t name = text.at(field.span.end - 1);
  const std::size_t first = text.startOfDeclaration(name);
  std::size_t firstName = first + 1;
  while (firstName < name && !(text[firstName].isIdentifier() && text[firstName + 1].isAny(", = {"))) ++firstName;
  if (text[name].text != field.name || first == name) return {};
  const std::string type = weakTypeOf(text, first, firstName, field, hasWeakTwin);
  Edits edits;
  if (name == firstName) {
    edits.push_back({text.span(first, name - 1), type});
  } else {
    edits.push_back({text.span(name - 1, name - 1), "; " + type});
  }
  std::size_t end = name + 1;
  while (end < text.size() && !text[end].isAny(", ;")) end = text[end].isAny("( {") ? text.closing(end) + 1 : end + 1;
  if (hasWeakTwin && end > name + 1)
    edits.push_back({{field.span.file, text[name].span.end, text[end].span.begin}, ""});
  if (!hasWeakTwin && end == name + 1) edits.push_back(text.after(name, " = nullptr"));
  if (text[end].is(",")) edits.push_back({text.span(end, end), "; " + text.copy(first, firstName - 1)});
  return edits;
}

// A weak pointer can be set and reset as before. For anything else it has to be locked.
void adaptUses(const Text& text, const ir::Node& body, const ir::Field& field, bool hasWeakTwin, Edits& edits) {
  const auto isField = [&](const ir::Node* node) {
    return node->op == ir::Op::Offset && node->name.data() == field.name.data();
  };
  const auto add = [&](Edit edit) {
    const auto isSame = [&](const Edit& other) { return other.span == edit.span; };
    if (std::ranges::none_of(edits, isSame)) edits.push_back(std::move(edit));
  };
  // `value` is the token at which what the field is given begins.
  const auto adaptValue = [&](std::size_t value, std::size_t last) {
    const bool isNull = value == last && (text[value].is("nullptr") || text[value].text == "NULL");
    if (isNull && hasWeakTwin) add({text.span(value, value), text[value - 1].is("=") ? "{}" : ""});
    if (!isNull && !hasWeakTwin && !text[value].is("this")) add(text.after(last, ".raw()"));
  };
  findNode(&body, [&](const ir::Node& user) {
    for (const ir::Node* operand : user.operands) {
      if (!isField(operand)) continue;
      const std::size_t name = operand->span.isUser() ? text.at(operand->span.end - 1) : text.size();
      if (user.op == ir::Op::Initialize && user.span.isUser()) {
        const std::size_t named = text.at(user.span.begin);
        if (text[named].text == field.name && text[named + 1].isAny("( {") && text.closing(named + 1) > named + 2)
          adaptValue(named + 2, text.closing(named + 1) - 1);
      } else if (text[name].text != field.name) {
        continue;
      } else if (text[name + 1].is("=")) {
        std::size_t end = name + 2;
        while (end < text.size() && !text[end].isAny("; , )")) end = text.closing(end) + 1;
        adaptValue(name + 2, end - 1);
      } else if (hasWeakTwin && text[name + 2].text != "reset" && text[name + 2].text != "use_count") {
        add(text.after(name, ".lock()"));
      }
    }
    return false;
  });
}

}  // namespace

Edits passByReference(const Sources& sources, const ir::Function& function, const ir::Local& parameter, bool isConst) {
  const Text text(sources, function.span);
  Edits edits;
  for (const auto& [first, last] : typesOfParameter(text, function, parameter)) {
    if (isConst && !text[first].is("const")) edits.push_back(text.before(first, "const "));
    edits.push_back(text.after(last, "&"));
  }
  return edits;
}

Edits dropReference(const Sources& sources, const ir::Function& function, const ir::Local& local) {
  const Text text(sources, local.span);
  auto types = typesOfParameter(text, function, local);
  if (types.empty()) types.emplace_back(0, text.at(local.span.end - 1) - 1);
  Edits edits;
  for (const auto& [first, last] : types) {
    const bool isGlued = !text[last].followsSpace && !text[last + 1].followsSpace && text[last + 1].isWord();
    if (text[last].is("&")) edits.push_back({text.span(last, last), isGlued ? " " : ""});
  }
  return edits;
}

Edits assignInsteadOfDeclaring(const Sources& sources, const ir::Local& local) {
  const Text text(sources, local.span);
  const std::size_t name = text.at(local.span.end - 1);
  const std::size_t first = text.startOfDeclaration(name);
  if (first == name || !text[name + 1].is("=") || text.find(text.span(first, name), "=") < name) return {};
  return {{{local.span.file, text[first].span.begin, text[name].span.begin}, ""}};
}

Edits insertFirst(const Sources& sources, const ir::Function& function, std::string_view statement) {
  const Text text(sources, function.span);
  const std::size_t close = closingBraceOf(text, function);
  std::size_t open = text.at(function.span.end);
  while (open < close && !(text[open].is("{") && text.closing(open) == close)) ++open;
  return open < close ? Edits{text.statementBefore(open + 1, open + 1, statement)} : Edits{};
}

Edits insertLast(const Sources& sources, const ir::Function& function, std::string_view statement) {
  const Text text(sources, function.span);
  const std::size_t close = closingBraceOf(text, function);
  if (close == text.size()) return {};
  const std::size_t last = text[close - 1].is(";") ? text.startOfDeclaration(close - 1) : close;
  if (text[last].is("return")) return {text.statementBefore(last, last, statement)};
  return {text.statementBefore(close, close - 1, statement)};
}

Edits replaceToken(const Sources& sources, Span within, std::string_view token, std::string_view text) {
  const Text file(sources, within);
  const std::size_t found = file.find(within, token);
  return found < file.size() ? Edits{{file.span(found, found), std::string(text)}} : Edits{};
}

Edits eraseTheRest(const Sources& sources, Span call) {
  const Text text(sources, call);
  const std::size_t open = text.find(call, "(");
  const std::vector<std::size_t> items = text.items(open);
  if (open == text.size() || items.size() < 3) return {};
  // The second argument ends in `.end()` or `->end()`.
  const std::size_t last = items[2] - 2;
  if (last < items[1] + 4 || text[last - 2].text != "end") return {};
  return {text.before(text.at(call.begin), text.copy(items[1], last - 3) + "erase("),
          text.after(text.closing(open), ", " + text.copy(items[1], last) + ")")};
}

Edits freeWith(const Sources& sources, Span deletion, std::string_view way) {
  const Text text(sources, deletion);
  const std::size_t first = text.at(deletion.begin);
  const std::size_t last = text.at(deletion.end - 1);
  const std::size_t open = text.find(deletion, "(");
  const bool isDelete = text[first].is("delete");
  if (!isDelete && (open >= last || text[open - 1].text != "free")) return {};
  const std::string operand =
      isDelete ? text.copy(first + (text[first + 1].is("[") ? 3 : 1), last) : text.copy(open + 1, last - 1);
  return {{deletion, way == "free" ? "free(" + operand + ")" : std::string(way) + " " + operand}};
}

Edits makeArray(const Sources& sources, Span allocation) {
  const Text text(sources, allocation);
  const std::size_t open = text.find(allocation, "(");
  if (!text[text.at(allocation.begin)].is("new") || open == text.size() || text[open + 1].is(")")) return {};
  const std::size_t close = text.closing(open);
  return {{text.span(open, open), "["}, {text.span(close, close), "]"}};
}

Edits sizeFor(const Sources& sources, Span allocation, std::string_view type) {
  const Text text(sources, allocation);
  const std::string size = "sizeof(" + std::string(type) + ")";
  const std::size_t word = text.find(allocation, "sizeof");
  if (word < text.size()) return {{text.span(word, text.closing(word + 1)), size}};
  const std::size_t open = text.find(allocation, "(");
  if (open == text.size() || text.items(open).size() != 2) return {};
  const std::size_t last = text.closing(open) - 1;
  if (last == open + 1) return {text.after(last, " * " + size)};
  return {text.after(open, "("), text.after(last, ") * " + size)};
}

Edits oneMore(const Sources& sources, Span allocation) {
  const Text text(sources, allocation);
  const std::size_t open = text.find(allocation, text[text.at(allocation.begin)].is("new") ? "[" : "(");
  if (open == text.size()) return {};
  const std::size_t last = text.items(open)[1] - 2;
  if (text[last].text == "1" && text[last - 1].is("-"))
    return {{{allocation.file, text[last - 2].span.end, text[last].span.end}, ""}};
  return {text.after(last, " + 1")};
}

Span destructorOf(const Sources& sources, const ir::Shape& type) {
  const Text text(sources, type.span);
  const std::size_t open = text.find({type.span.file, type.span.end, UINT32_MAX}, "{");
  for (std::size_t i = open + 1, close = text.closing(open); i < close; i = text.closing(i) + 1) {
    if (text[i].is("~") && text[i + 1].text == type.identifier) return text.span(i, i + 1);
  }
  return type.span;
}

Edits makeDestructorVirtual(const Sources& sources, const ir::Shape& type) {
  const Text text(sources, type.span);
  const Span written = destructorOf(sources, type);
  if (written.begin != type.span.begin) return {text.before(text.at(written.begin), "virtual ")};
  const std::size_t name = text.at(type.span.begin);
  const std::size_t open = text.find({type.span.file, type.span.end, UINT32_MAX}, "{");
  const std::size_t close = text.closing(open);
  if (close >= text.size() || name == 0) return {};
  bool isPublic = text[name - 1].is("struct");
  std::size_t lastMember = open + 1;
  for (std::size_t i = open + 1; i < close; i = text.closing(i) + 1) {
    if (text[i].isAny("public protected private") && text[i + 1].is(":")) isPublic = text[i].is("public");
    if (text[i].startsLine && !text[i + 1].is(":")) lastMember = i;
  }
  const std::string destructor = "virtual ~" + std::string(type.identifier) + "() = default;";
  return {text.statementBefore(close, lastMember, (isPublic ? "" : "public: ") + destructor)};
}

Edits weaken(const Sources& sources, const ir::Program& program, const ir::Field& field, bool hasWeakTwin) {
  const Text text(sources, field.span);
  Edits edits = redeclare(text, field, hasWeakTwin);
  for (const ir::Function* function : program.functions) {
    if (!edits.empty() && function->body != nullptr) adaptUses(text, *function->body, field, hasWeakTwin, edits);
  }
  return edits;
}

}  // namespace playground::blame
