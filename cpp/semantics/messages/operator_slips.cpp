// A symbol that is missing, or that stands in place of another.
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"

namespace playground::semantics {
namespace {

// In `cout << a>value`, the `>` has `cout << a` on its left, and was meant to have `a`.
const ast::Expression& lastOperandOf(const ast::Expression& expression) {
  if (const auto* binary = std::get_if<ast::Binary>(&expression.form)) return lastOperandOf(*binary->right);
  const auto* unary = std::get_if<ast::Unary>(&expression.form);
  return unary != nullptr && !unary->isPostfix ? lastOperandOf(*unary->operand) : expression;
}

bool isTextType(const Type* type) {
  return isStdClass(type, "string") || ((type->isPointer() || type->isArray()) && type->target->isConst &&
                                        type->target->builtin == ast::Builtin::Char);
}

}  // namespace

Hint missingCallHint(Context& cx, const Value& value) {
  const auto takesNothing = [&](Function* function) {
    return !function->isTemplate() && parametersOf(cx, *function).empty();
  };
  if (value.overloads == nullptr || !std::ranges::any_of(value.overloads->functions, takesNothing)) return {};
  Hint hint{"To call it, add `()`.", say("Call `{}`", value.overloads->name), {{value.span.atEnd(), "()"}}};
  if (cx.written->last(value.span).text != value.overloads->name) hint.proposals.clear();
  return hint;
}

Hint wrongQuotesHint(const Context& cx, const Value& value, const Type* wanted) {
  const syntax::Token& literal = cx.written->first(value.span);
  if (wanted == nullptr || literal.span != value.span || literal.text.size() < 3) return {};
  const Name inside = literal.text.substr(1, literal.text.size() - 2);
  if (literal.text[0] == '\'' && inside != "\"" && isTextType(wanted)) {
    Hint hint = syntax::replacing(literal, say("\"{}\"", inside));
    hint.text.insert(0, "Text goes in double quotes. ");
    return hint;
  }
  const bool isOneCharacter = literal.text[0] == '"' && value.type->length == 2 && inside != "'";
  if (!isOneCharacter || wanted->builtin != ast::Builtin::Char) return {};
  Hint hint = syntax::replacing(literal, say("'{}'", inside));
  hint.text.insert(0, "A `char` goes in single quotes. ");
  return hint;
}

Hint streamOperatorHint(const Context& cx, Name op, const Value& left) {
  const Name meant = isStdClass(left.type, "ostream") ? "<<" : isStdClass(left.type, "istream") ? ">>" : "";
  const syntax::Token& typed = cx.written->after(left.span);
  if (meant.empty() || op == meant || typed.text != op || !typed.isAny("< > << >>")) return {};
  Hint hint = syntax::replacing(typed, meant);
  // The rest of the statement goes the wrong way too.
  int depth = 0;
  for (int offset = 1; typed.isAny("<< >>") && !hint.proposals.empty(); ++offset) {
    const syntax::Token& token = cx.written->first(typed.span, offset);
    depth += token.isAny("( [") ? 1 : token.isAny(") ]") ? -1 : 0;
    if (depth < 0 || token.isEnd() || token.is(";")) break;
    if (depth == 0 && token.text == op) hint.proposals[0].edits.push_back({token.span, std::string(meant)});
  }
  return hint;
}

void rejectHalfArrow(Context& cx, const ast::Binary& binary) {
  const syntax::Token& op = cx.written->before(binary.right->span);
  const syntax::Token& member = cx.written->first(binary.right->span);
  if (!op.isAny("- >") || op.text != binary.op || !member.isIdentifier() || cx.hasHardError) return;
  const LookupResult found = lookUp(cx, member.text, member.span);
  const bool isAssigned = cx.written->after(member.span).is("=");
  if (!found.isEmpty() && found.first().kind != EntityKind::Function && !isAssigned) return;
  // `last - next(first)` is what it seems.
  if (!found.isEmpty() && cx.written->after(member.span).is("(") && !cx.written->last(member.span, 2).is(")")) return;
  const Type* target = nullptr;
  succeeds(cx, [&] { target = targetOfArrow(cx, checkExpression(cx, lastOperandOf(*binary.left))); });
  if (!hasMember(cx, target, member.text)) return;
  cx.bareFunction.reset();
  fail("unknown-name", member.span,
       quote(member.text) + " is a member of " + quote(target->plain) +
           ", and the arrow that leads to it is only half there.",
       syntax::replacing(op, "->"));
}

void warnOfUnusedComparison(Context& cx, const ast::Expression& statement) {
  const auto* binary = std::get_if<ast::Binary>(&statement.form);
  if (binary == nullptr || binary->op != "==") return;
  const syntax::Token& op = cx.written->after(binary->left->span);
  if (!op.is("==")) return;
  Hint hint = syntax::replacing(op, "=");
  hint.text = "To assign, write one `=`.";
  warn(cx, "unused-comparison", op.span, "`==` only compares, and nothing uses the answer.", std::move(hint));
}

}  // namespace playground::semantics
