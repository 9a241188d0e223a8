#include "syntax/preprocessor/condition.h"

#include "source/limits.h"
#include "syntax/parser/literals.h"

namespace playground::syntax {
namespace {

struct Operand {
  std::uint64_t bits = 0;
  bool isUnsigned = false;
  bool isUndefined = false;  // came of a division by zero, which `&&`, `||` and `?:` may yet discard
};

Operand truth(bool value) { return {value ? 1U : 0U}; }

Operand divide(const Token& op, std::uint64_t left, std::uint64_t right, bool isUnsigned) {
  if (right == 0) return {.isUndefined = true};
  if (isUnsigned) return {op.is("/") ? left / right : left % right, true};
  const auto dividend = static_cast<std::int64_t>(left);
  const auto divisor = static_cast<std::int64_t>(right);
  if (divisor == -1) return {op.is("/") ? -left : 0};
  return {static_cast<std::uint64_t>(op.is("/") ? dividend / divisor : dividend % divisor)};
}

Operand calculate(const Token& op, Operand left, Operand right) {
  const bool isUnsigned = left.isUnsigned || right.isUnsigned;
  const std::uint64_t a = left.bits;
  const std::uint64_t b = right.bits;
  const bool isLess = isUnsigned ? a < b : static_cast<std::int64_t>(a) < static_cast<std::int64_t>(b);
  const auto signedShift = [&] { return static_cast<std::uint64_t>(static_cast<std::int64_t>(a) >> (b % 64)); };
  // clang-format off
  switch (op.code) {
    case codeOf("+"): return {a + b, isUnsigned};
    case codeOf("-"): return {a - b, isUnsigned};
    case codeOf("*"): return {a * b, isUnsigned};
    case codeOf("&"): return {a & b, isUnsigned};
    case codeOf("|"): return {a | b, isUnsigned};
    case codeOf("^"): return {a ^ b, isUnsigned};
    case codeOf("<<"): return {a << (b % 64), left.isUnsigned};
    case codeOf(">>"): return {left.isUnsigned ? a >> (b % 64) : signedShift(), left.isUnsigned};
    case codeOf("=="): return truth(a == b);
    case codeOf("!="): return truth(a != b);
    case codeOf("<"): return truth(isLess);
    case codeOf(">="): return truth(!isLess);
    case codeOf("<="): return truth(isLess || a == b);
    case codeOf(">"): return truth(!isLess && a != b);
    case codeOf("&&"): case codeOf("||"): return truth(b != 0);
    default: return divide(op, a, b, isUnsigned);
  }
  // clang-format on
}

Operand applyOperator(const Token& op, Operand left, Operand right) {
  if (left.isUndefined) return left;
  if (op.isAny("&& ||") && (left.bits != 0) == op.is("||")) return truth(op.is("||"));
  return right.isUndefined ? right : calculate(op, left, right);
}

class ConditionReader {
 public:
  ConditionReader(TokenRange tokens, Span directive) : rest_(tokens), end_{.span = directive} {}

  bool run() {
    const Operand result = readConditional();
    if (!rest_.empty()) reject(peek());
    if (result.isUndefined) fail("syntax", end_.span, "This condition divides by zero.");
    return result.bits != 0;
  }

 private:
  [[noreturn]] static void reject(const Token& token) {
    fail("syntax", token.span, "The condition of an `#if` must be a whole expression of integers and macros.");
  }
  [[nodiscard]] const Token& peek() const { return rest_.empty() ? end_ : rest_.front(); }
  const Token& take() {
    if (rest_.empty()) reject(end_);
    const Token& token = rest_.front();
    rest_ = rest_.subspan(1);
    return token;
  }
  void expect(Spelling spelling) {
    if (const Token& token = take(); !token.is(spelling)) reject(token);
  }

  Operand readConditional() {
    const Operand condition = readBinary(1);
    if (!peek().is("?")) return condition;
    const NestingGuard guard(depth_, take().span, "Expressions");
    const Operand whenTrue = readConditional();
    expect(":");
    const Operand whenFalse = readConditional();
    if (condition.isUndefined) return condition;
    return condition.bits != 0 ? whenTrue : whenFalse;
  }

  Operand readBinary(int lowest) {
    Operand left = readUnary();
    while (precedenceOf(peek()) >= lowest) {
      const Token& op = take();
      const NestingGuard guard(depth_, op.span, "Expressions");
      left = applyOperator(op, left, readBinary(precedenceOf(op) + 1));
    }
    return left;
  }

  Operand readUnary() {
    const Token& token = take();
    if (!token.isAny("( + - ! ~")) return readValue(token);
    const NestingGuard guard(depth_, token.span, "Expressions");
    Operand operand = token.is("(") ? readConditional() : readUnary();
    if (token.is("(")) expect(")");
    if (token.is("-")) operand.bits = -operand.bits;
    if (token.is("~")) operand.bits = ~operand.bits;
    if (token.is("!")) return applyOperator({.code = codeOf("==")}, operand, {});
    return operand;
  }

  static Operand readValue(const Token& token) {
    if (token.isWord()) return truth(token.is("true"));
    if (token.kind == TokenKind::Character) return {readCharacter(token).value.value};
    if (token.kind != TokenKind::Number) reject(token);
    const auto number = readNumber(token);
    const auto* integer = std::get_if<ast::IntegerLiteral>(&number.value);
    if (integer == nullptr) reject(token);
    return {integer->value,
            token.text.find_first_of("uU") != Name::npos || static_cast<std::int64_t>(integer->value) < 0};
  }

  TokenRange rest_;
  Token end_;
  int depth_ = 0;
};

}  // namespace

bool evaluateCondition(TokenRange tokens, Span directive) { return ConditionReader(tokens, directive).run(); }

}  // namespace playground::syntax
