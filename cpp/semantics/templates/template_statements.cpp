// The statements of a template, where it is defined.
#include "semantics/statements/statements.h"
#include "semantics/templates/template_checker.h"

namespace playground::semantics {

void TemplateChecker::checkScoped(const ast::Statement* statement, bool extendsParent) {
  if (statement == nullptr) return;
  const auto scope = openScope();
  cx_.scope->extendsParent = extendsParent;
  const auto* block = std::get_if<ast::Block>(&statement->form);
  if (block == nullptr) return checkStatement(statement);
  for (const ast::Statement* inner : block->statements) checkStatement(inner);
}

void TemplateChecker::checkCondition(const ast::Condition& condition, bool isTest) {
  if (condition.variable != nullptr) checkDeclaration(*condition.variable);
  check(condition.expression, [&](const Value& value) {
    if (isTest) toCondition(cx_, value);
  });
}

void TemplateChecker::checkIf(const ast::If& chain) {
  const ScopedValue outer(cx_.scope, cx_.scope);
  for (const ast::Branch& branch : chain.branches) {
    const bool declares = branch.setup != nullptr || branch.condition.variable != nullptr;
    if (declares) cx_.scope = newScope(cx_, ScopeKind::Block, cx_.scope);
    checkStatement(branch.setup);
    checkCondition(branch.condition);
    checkScoped(branch.body, declares);
  }
  checkScoped(chain.otherwise);
}

void TemplateChecker::checkTry(const ast::Try& attempt) {
  checkScoped(attempt.body);
  for (const auto& [caught, body] : attempt.handlers) {
    const auto scope = openScope();
    if (caught.type != nullptr) declareValue(*cx_.scope, caught.name, caught.span, *caught.type);
    checkScoped(body, true);
  }
}

void TemplateChecker::checkReturn(const ast::Return& statement, Span span) {
  if (result_ == nullptr) return check(statement.value);
  if (statement.value == nullptr && !result_->isVoid())
    fail("type-mismatch", span, "This function must return " + quote(result_) + ".");
  check(statement.value, [&](const Value& value) {
    if (!result_->isVoid()) {
      initializeWithImplicitMove(cx_, result_, value, localNamedBy(cx_, value) != nullptr);
    } else if (value.type == nullptr || !value.type->isVoid()) {
      fail("type-mismatch", span, "This function returns nothing, so `return` takes no value here.");
    }
  });
}

void TemplateChecker::checkStatement(const ast::Statement* statement) {
  if (statement == nullptr) return;
  setUserSite(cx_, statement->span);
  const auto& form = statement->form;
  if (const auto* declared = std::get_if<ast::DeclarationStatement>(&form)) {
    for (const ast::Declaration* declaration : declared->declarations) checkDeclaration(*declaration);
    return;
  }
  if (std::holds_alternative<ast::Block>(form)) return checkScoped(statement);
  if (const auto* simple = std::get_if<ast::ExpressionStatement>(&form))
    return check(simple->expression, [&](const Value& value) { discard(cx_, value); });
  if (const auto* label = std::get_if<ast::CaseLabel>(&form)) return check(label->value);
  if (const auto* chain = std::get_if<ast::If>(&form)) return checkIf(*chain);
  if (const auto* attempt = std::get_if<ast::Try>(&form)) return checkTry(*attempt);
  if (const auto* exit = std::get_if<ast::Return>(&form)) return checkReturn(*exit, statement->span);
  if (std::holds_alternative<ast::Break>(form) || std::holds_alternative<ast::Continue>(form)) {
    checkJump(cx_, std::holds_alternative<ast::Break>(form) ? ir::Op::Break : ir::Op::Continue, statement->span);
    return;
  }

  const auto head = openScope();
  cx_.scope->takesBreak = true;
  cx_.scope->takesContinue = !std::holds_alternative<ast::Switch>(form);
  if (const auto* loop = std::get_if<ast::Loop>(&form)) {
    checkStatement(loop->setup);
    checkCondition(loop->condition);
    check(loop->advance);
    checkScoped(loop->body, true);
  } else if (const auto* loop = std::get_if<ast::DoWhile>(&form)) {
    checkScoped(loop->body);
    checkCondition({.expression = loop->condition});
  } else if (const auto* loop = std::get_if<ast::RangeFor>(&form)) {
    checkStatement(loop->setup);
    check(loop->range);
    const auto& variable = std::get<ast::Variable>(loop->variable->form);
    for (const ast::NamePart& name : variable.bindings)
      declareDependent(*cx_.scope, name.identifier, name.span, Use::Value);
    if (variable.bindings.empty())
      declareValue(*cx_.scope, variable.name.parts.back().identifier, variable.name.span, *variable.type,
                   Typename::Required);
    checkScoped(loop->body, true);
  } else if (const auto* choice = std::get_if<ast::Switch>(&form)) {
    checkStatement(choice->setup);
    checkCondition(choice->condition, false);
    checkScoped(choice->body, true);
  }
}

}  // namespace playground::semantics
