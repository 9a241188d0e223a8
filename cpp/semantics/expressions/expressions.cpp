// Sends each expression to its handler, and handles the simplest.
#include "semantics/expressions/expressions.h"

#include <bit>

#include "semantics/messages/hints.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

// Deeper than the parser allows in one expression: an `auto` function is checked inside the call that needs its type.
constexpr int kMaxExpressionDepth = 3 * kMaxNesting;

std::optional<Span> bindingPointOf(const Context& cx, const ast::Expression& expression) {
  return expression.span.isUser() && cx.boundAtDefinition.contains(&expression) ? std::optional(expression.span)
                                                                                : std::nullopt;
}

Value checkForm(Context& cx, const ast::IntegerLiteral& literal, Span span) {
  Value value = constantValue(cx, cx.types.of(literal.type), static_cast<std::int64_t>(literal.value), span);
  value.isZeroLiteral = literal.value == 0 && !promotesToInt(literal.type);  // not `false` or '\0'
  return value;
}

Value checkForm(Context& cx, const ast::FloatLiteral& literal, Span span) {
  ir::Node* exact = constantNode(cx, ir::Scalar::F64, std::bit_cast<std::int64_t>(literal.value), span);
  const Type* type = cx.types.of(literal.type);
  return prvalue(type, convertNode(cx, exact, scalarOf(type), span), span);
}

Value checkForm(Context& cx, const ast::Named& named, Span span) {
  const Name identifier = named.name.parts.back().identifier;
  if (identifier == "__null") return checkForm(cx, ast::IntegerLiteral{0, ast::Builtin::Long}, span);
  if (const std::optional<Value> text = functionName(cx, identifier, span)) return *text;
  const LookupResult found = resolveName(cx, named.name);
  const ast::NamePart& first = named.name.parts[0];
  if (span.isUser() && span == first.span && found.namingClass == nullptr &&
      found.first().kind == EntityKind::Function && std::ranges::all_of(found.entities, &Entity::isLibrary))
    cx.bareFunction = {first, cx.scope, cx.function};
  return namedValue(cx, found, named.name, span);
}

Value checkForm(Context& cx, const ast::Parenthesized& parenthesized, Span span) {
  Value value = checkExpression(cx, *parenthesized.inner);
  value.span = span;
  value.isParenthesized = true;
  return value;
}

Value checkForm(Context& cx, const ast::Unary& unary, Span span) {
  const auto* named = std::get_if<ast::Named>(&unary.operand->form);
  if (unary.op == "&" && named != nullptr && named->name.parts.size() > 1) {
    if (const std::optional<Value> pointer = addressOfMember(cx, named->name, span)) return *pointer;
  }
  return applyUnary(cx, unary.op, checkExpression(cx, *unary.operand), unary.isPostfix, span);
}

// In a loop down the left side, which may be thousands deep.
Value checkForm(Context& cx, const ast::Binary& outermost, Span span) {
  ast::Expressions chain;
  const ast::Expression* first = outermost.left;
  for (; std::holds_alternative<ast::Binary>(first->form); first = std::get<ast::Binary>(first->form).left)
    chain.push_back(first);
  Value value;
  const auto apply = [&](const ast::Binary& binary, Span whole) {
    setUserSite(cx, whole);
    value = applyBinary(cx, binary.op, value, checkExpression(cx, *binary.right), whole);
  };
  try {
    value = checkExpression(cx, *first);
    for (; !chain.empty(); chain.pop_back()) {
      const ScopedValue bound(cx.bindingPoint, bindingPointOf(cx, *chain.back()));
      apply(std::get<ast::Binary>(chain.back()->form), chain.back()->span);
    }
    apply(outermost, span);
  } catch (const CompileError& error) {
    if (!span.isUser() || !cx.isEvaluated || error.diagnostic.kind == "limit") throw;
    for (; !chain.empty(); chain.pop_back()) rejectHalfArrow(cx, std::get<ast::Binary>(chain.back()->form));
    rejectHalfArrow(cx, outermost);
    throw;
  }
  return value;
}

Value checkForm(Context& cx, const ast::Subscript& subscript, Span span) {
  const Value object = checkExpression(cx, *subscript.object);
  return applyBinary(cx, "[]", object, checkExpression(cx, *subscript.index), span);
}

Value checkForm(Context& cx, const ast::Cast& cast, Span span) {
  const Type* type = resolveType(cx, *cast.type);
  return applyCast(cx, cast.kind, type, checkExpression(cx, *cast.operand), span);
}

Value checkForm(Context& cx, const ast::Construct& written, Span span) {
  const Values arguments = checkArguments(cx, written.initializer.arguments);
  const ast::InitializerStyle style = written.initializer.style;
  return construct(cx, declaredType(cx, *written.type, style, arguments), style, arguments, span);
}

Value checkForm(Context& cx, const ast::BracedList& list, Span span) {
  return {.span = span, .list = cx.arena.make(BracedList{checkArguments(cx, list.elements), list.designators})};
}

Value checkForm(Context& cx, const ast::PackSize& size, Span span) {
  const Pack* pack = findPack(cx, size.pack);
  if (pack == nullptr) fail("invalid", span, quote(size.pack) + " is not a pack.");
  return constantValue(cx, cx.types.size(), std::ssize(pack->elements), span);
}

void addExpansion(Context& cx, const ast::PackExpansion& expansion, Values& values) {
  forEachElement(cx, expansion.identifiers, expansion.pattern->span,
                 [&] { values.push_back(checkExpression(cx, *expansion.pattern)); });
}

Value checkForm(Context& cx, const ast::Fold& fold, Span span) {
  Values values;
  addExpansion(cx, fold.pack, values);
  if (fold.seed != nullptr) values.insert(fold.isLeft ? values.begin() : values.end(), checkExpression(cx, *fold.seed));
  if (values.empty()) {
    if (fold.op == ",") return prvalue(cx.types.nothing(), sequenceNode(cx, {}), span);
    if (fold.op != "&&" && fold.op != "||")
      fail("invalid", span, "An empty pack cannot be folded over " + quote(fold.op) + ".");
    return constantValue(cx, cx.types.boolean(), fold.op == "&&" ? 1 : 0, span);
  }
  if (!fold.isLeft) {
    int outerLevels = static_cast<int>(values.size()) - 1;
    const NestingGuard nesting(outerLevels, span, "Expressions");
    std::ranges::reverse(values);
  }
  Value result = values[0];
  for (const Value& next : std::span(values).subspan(1))
    result = applyBinary(cx, fold.op, fold.isLeft ? result : next, fold.isLeft ? next : result, span);
  return result;
}

// clang-format off
Value checkForm(Context& cx, const ast::StringLiteral& form, Span span) { return textValue(cx, form.bytes, span); }
Value checkForm(Context& cx, ast::NullPointer, Span span) { return constantValue(cx, cx.types.nullPointer(), 0, span); }
Value checkForm(Context& cx, ast::This, Span span) { return thisValue(cx, span); }
Value checkForm(Context& cx, const ast::Conditional& form, Span span) { return checkConditional(cx, form, span); }
Value checkForm(Context& cx, const ast::Call& form, Span span) { return checkCall(cx, form, span); }
Value checkForm(Context& cx, const ast::Member& form, Span span) { return checkMember(cx, form, span); }
Value checkForm(Context& cx, const ast::New& form, Span span) { return checkNew(cx, form, span); }
Value checkForm(Context& cx, const ast::Delete& form, Span span) { return checkDelete(cx, form, span); }
Value checkForm(Context& cx, const ast::TypeQuery& form, Span span) { return checkTypeQuery(cx, form, span); }
Value checkForm(Context& cx, const ast::TypeTrait& form, Span span) { return checkTypeTrait(cx, form, span); }
Value checkForm(Context& cx, const ast::Lambda& form, Span span) { return checkLambda(cx, form, span); }
Value checkForm(Context& cx, const ast::Throw& form, Span span) { return checkThrow(cx, form, span); }
// clang-format on

Value checkForm(Context& cx, const ast::StatementExpression& form, Span span) {
  return checkStatementExpression(cx, form, span);
}

Value checkForm(Context&, const ast::PackExpansion&, Span span) {
  fail("invalid", span, "A pack cannot be expanded here.");
}

}  // namespace

Value checkExpression(Context& cx, const ast::Expression& expression) {
  const NestingGuard nesting(cx.expressionDepth, expression.span, "Expressions", kMaxExpressionDepth);
  const Span outer = setUserSite(cx, expression.span);
  const ScopedValue bound(cx.bindingPoint, bindingPointOf(cx, expression));
  const Value value =
      std::visit([&](const auto& form) { return checkForm(cx, form, expression.span); }, expression.form);
  cx.userSite = outer;
  return value;
}

Values checkArguments(Context& cx, const ast::Expressions& expressions) {
  Values values;
  values.reserve(expressions.size());
  for (const ast::Expression* expression : expressions) {
    if (const auto* expansion = std::get_if<ast::PackExpansion>(&expression->form)) {
      addExpansion(cx, *expansion, values);
    } else {
      values.push_back(checkExpression(cx, *expression));
    }
  }
  return values;
}

Value textValue(Context& cx, const std::string& text, Span span) {
  const Type* type = cx.types.arrayOf(cx.types.constIf(true, cx.types.of(ast::Builtin::Char)), std::ssize(text) + 1);
  return lvalue(type, globalNode(cx, literalGlobal(cx, text), span), span);
}

}  // namespace playground::semantics
