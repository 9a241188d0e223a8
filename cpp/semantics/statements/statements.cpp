// Sends each statement to its handler, and handles blocks, declarations and `if`.
#include "semantics/statements/statements.h"

#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

// What the `auto` in `const auto* p` stands for.
const Type* deducedPart(const ast::Type& written, const Type* type) {
  if (const auto* pointer = std::get_if<ast::PointerType>(&written.form))
    return deducedPart(*pointer->target, type->target);
  if (const auto* reference = std::get_if<ast::ReferenceType>(&written.form))
    return deducedPart(*reference->target, type->target);
  return type->plain;
}

void checkDeclarations(Context& cx, const ast::Declarations& declarations, Nodes& code) {
  const Type* deduced = nullptr;
  for (const ast::Declaration* declaration : declarations) {
    const auto* written = std::get_if<ast::Variable>(&declaration->form);
    if (written == nullptr) {
      declare(cx, *declaration);
      continue;
    }
    setUserSite(cx, declaration->span);
    const Variable& variable = declareLocal(cx, *declaration, code);
    if (!hasPlaceholder(*written->type)) continue;
    const Type* earlier = std::exchange(deduced, deducedPart(*written->type, variable.type));
    if (earlier != nullptr && earlier != deduced) {
      fail("type-mismatch", variable.span,
           "One `auto` cannot be both " + quote(earlier) + " and " + quote(deduced) + ".",
           "Declare each variable on a line of its own.");
    }
  }
}

// A branch that declares something opens a scope for itself and all the branches after it.
ir::Node* checkBranches(Context& cx, std::span<const ast::Branch> branches, const ast::Statement* otherwise,
                        Span span) {
  const NestingGuard nesting(cx.expressionDepth, span, "Statements", 3 * kMaxNesting);
  const auto declares = [](const ast::Branch& branch) {
    return branch.setup != nullptr || branch.condition.variable != nullptr;
  };
  const bool opensScope = declares(branches[0]);
  BlockBuilder block(cx);
  Nodes arms;
  for (std::size_t i = 0; i < branches.size(); ++i) {
    const ast::Branch& branch = branches[i];
    if (i > 0 && declares(branch)) {
      arms.push_back(checkBranches(cx, branches.subspan(i), std::exchange(otherwise, nullptr), span));
      break;
    }
    if (branch.setup != nullptr) checkStatement(cx, *branch.setup, block.code);
    const Value value = checkCondition(cx, branch.condition, block.code);
    ir::Node* test = toCondition(cx, value);
    if (!branch.isConstexpr) {
      arms.push_back(testNode(cx, test, value.span));
      arms.push_back(checkBlock(cx, *branch.body, i == 0));
    } else if (requireConstant(cx, test, value.span, "The condition of `if constexpr`") != 0) {
      otherwise = branch.body;
      break;
    }
  }
  if (otherwise != nullptr) arms.push_back(checkBlock(cx, *otherwise, branches.size() == 1));
  ir::Node* node = arms.size() == 1 ? arms[0] : statementNode(cx, ir::Op::If, span, std::move(arms));
  if (!opensScope) return node;
  block.code.push_back(node);
  return block.finish(span);
}

ir::Node* checkSingle(Context& cx, const ast::Statement& statement) {
  const auto& form = statement.form;
  const Span span = statement.span;
  if (const auto* simple = std::get_if<ast::ExpressionStatement>(&form)) {
    warnOfUnusedComparison(cx, *simple->expression);
    return statementNode(cx, ir::Op::Evaluate, span, {discard(cx, checkExpression(cx, *simple->expression))});
  }
  if (const auto* chain = std::get_if<ast::If>(&form))
    return checkBranches(cx, chain->branches, chain->otherwise, span);
  if (const auto* loop = std::get_if<ast::Loop>(&form)) return checkLoop(cx, *loop, span);
  if (const auto* loop = std::get_if<ast::DoWhile>(&form)) return checkDoWhile(cx, *loop, span);
  if (const auto* loop = std::get_if<ast::RangeFor>(&form)) return checkRangeFor(cx, *loop, span);
  if (const auto* choice = std::get_if<ast::Switch>(&form)) return checkSwitch(cx, *choice, span);
  if (const auto* exit = std::get_if<ast::Return>(&form)) return checkReturn(cx, *exit, span);
  if (const auto* attempt = std::get_if<ast::Try>(&form)) return checkTry(cx, *attempt, span);
  if (std::holds_alternative<ast::Break>(form)) return checkJump(cx, ir::Op::Break, span);
  if (std::holds_alternative<ast::Continue>(form)) return checkJump(cx, ir::Op::Continue, span);
  if (const auto* label = std::get_if<ast::CaseLabel>(&form)) return checkCase(cx, *label, span);
  if (const auto* label = std::get_if<ast::Label>(&form)) return labelNode(cx, ir::Op::Label, label->name, span);
  if (const auto* jump = std::get_if<ast::Goto>(&form)) return labelNode(cx, ir::Op::Goto, jump->label, span);
  return checkBlock(cx, statement);
}

void requireFunctionBody(const Context& cx, Span span) {
  const Scope* scope = cx.scope;
  while (scope->kind == ScopeKind::Block || scope->kind == ScopeKind::Expansion) scope = scope->parent;
  if (scope->kind == ScopeKind::Function && cx.function != nullptr && !cx.isInDefaultArgument) return;
  if (cx.isSnippet) refuse(span, "a statement expression in the value of a variable that a function names");
  fail("invalid", span, "Statements in `({ ... })` can stand only inside a function.");
}

}  // namespace

ir::Node* BlockBuilder::finish(Span span) {
  // As in clang: a variable is built in the result if every `return` in its scope names it.
  Variable* returned = cx_.scope->returned.value_or(nullptr);
  if (returned != nullptr && returned->home == cx_.scope) returned->local->kind = ir::LocalKind::Result;
  return statementNode(cx_, ir::Op::Block, span, std::move(code));
}

void checkStatement(Context& cx, const ast::Statement& statement, Nodes& code) {
  const NestingGuard nesting(cx.expressionDepth, statement.span, "Statements", 3 * kMaxNesting);
  const Span outer = setUserSite(cx, statement.span);
  if (const auto* declarations = std::get_if<ast::DeclarationStatement>(&statement.form)) {
    checkDeclarations(cx, declarations->declarations, code);
  } else {
    code.push_back(checkSingle(cx, statement));
  }
  cx.userSite = outer;
}

ir::Node* checkBlock(Context& cx, const ast::Statement& statement, bool extendsParent) {
  BlockBuilder block(cx);
  cx.scope->extendsParent = extendsParent;
  if (const auto* written = std::get_if<ast::Block>(&statement.form)) {
    for (const ast::Statement* inner : written->statements) checkStatement(cx, *inner, block.code);
  } else {
    checkStatement(cx, statement, block.code);
  }
  return block.finish(statement.span);
}

// The value is a copy of the last expression's, made before the block's variables end. It is never moved implicitly.
Value checkStatementExpression(Context& cx, const ast::StatementExpression& expression, Span span) {
  requireFunctionBody(cx, span);
  const auto& statements = std::get<ast::Block>(expression.block->form).statements;
  const Type* type = cx.types.nothing();
  BlockBuilder block(cx);
  for (const ast::Statement* statement : statements) {
    const auto* last =
        statement == statements.back() ? std::get_if<ast::ExpressionStatement>(&statement->form) : nullptr;
    if (last == nullptr) {
      checkStatement(cx, *statement, block.code);
      continue;
    }
    const Value value = checkTyped(cx, *last->expression);
    type = cx.types.decayed(value.type);
    block.code.push_back(type->isVoid()
                             ? statementNode(cx, ir::Op::Evaluate, statement->span, {value.node})
                             : statementNode(cx, ir::Op::Yield, statement->span, {copyInitialize(cx, type, value)}));
  }
  return prvalue(type, makeNode(cx, ir::Op::Compound, scalarOf(type), span, {block.finish(expression.block->span)}),
                 span);
}

Value checkCondition(Context& cx, const ast::Condition& condition, Nodes& code) {
  if (condition.variable == nullptr) return checkExpression(cx, *condition.expression);
  Variable& variable = declareLocal(cx, *condition.variable, code);
  return variableValue(cx, variable, variable.span);
}

ir::Node* testNode(Context& cx, ir::Node* value, Span span) {
  return value->span == span || !span.isUser() ? value : sequenceNode(cx, {value}, span);
}

}  // namespace playground::semantics
