// Whether an expression in a template depends on its parameters, and the check of those that do not.
#include "semantics/expressions/expressions.h"
#include "semantics/templates/template_checker.h"
#include "source/function_ref.h"

namespace playground::semantics {
namespace {

// The operands of the forms that have nothing else in them.
ast::Expressions plainOperandsOf(const ast::Expression& expression) {
  const auto& form = expression.form;
  if (const auto* inner = std::get_if<ast::Parenthesized>(&form)) return {inner->inner};
  if (const auto* unary = std::get_if<ast::Unary>(&form)) return {unary->operand};
  if (const auto* choice = std::get_if<ast::Conditional>(&form))
    return {choice->condition, choice->whenTrue, choice->whenFalse};
  if (const auto* subscript = std::get_if<ast::Subscript>(&form)) return {subscript->object, subscript->index};
  if (const auto* list = std::get_if<ast::BracedList>(&form)) return list->elements;
  if (const auto* deletion = std::get_if<ast::Delete>(&form)) return {deletion->operand};
  if (const auto* thrown = std::get_if<ast::Throw>(&form)) return {thrown->operand};
  if (const auto* expansion = std::get_if<ast::PackExpansion>(&form)) return {expansion->pattern};
  if (const auto* fold = std::get_if<ast::Fold>(&form)) return {fold->pack.pattern, fold->seed};
  return {};
}

// An operator's name may be a member's, which an outline leaves out. Those with `__` are the compiler's own.
bool isBeyondLookup(const ast::QualifiedName& name) {
  const ast::NamePart& first = name.parts[0];
  return name.parts.size() == 1 &&
         (!first.isIdentifier() || first.identifier == "__null" || isFunctionName(first.identifier));
}

}  // namespace

bool TemplateChecker::attempt(FunctionRef<void()> work) {
  try {
    work();
    return true;
  } catch (const CompileError& error) {
    // An instance may have more access, know more constants, or never be asked for what the playground lacks.
    const std::string& kind = error.diagnostic.kind;
    const bool mayHaveAccess = cx_.templatesMayHaveAccess || (current_ != nullptr && !current_->instances.empty());
    const bool isForInstance = kind == "not-constant" || kind == "unsupported" || (kind == "access" && mayHaveAccess);
    if (cx_.hasHardError || !isForInstance) throw;
    return false;
  }
}

void TemplateChecker::check(const ast::Expression* expression, const std::function<void(const Value&)>& use) {
  if (expression == nullptr || scan(*expression)) return;
  attempt([&] {
    const Value value = checkExpression(cx_, *expression);
    if (use) use(value);
  });
}

bool TemplateChecker::scan(const ast::Expression& expression) {
  const bool isDependent = scanForm(expression);
  if (!isDependent) cx_.boundAtDefinition.insert(&expression);
  return isDependent;
}

bool TemplateChecker::scanOperands(const ast::Expressions& operands, bool isDependent) {
  ast::Expressions independent;
  for (const ast::Expression* operand : operands) {
    if (operand == nullptr) continue;
    if (scan(*operand)) {
      isDependent = true;
    } else {
      independent.push_back(operand);
    }
  }
  if (!isDependent) return false;
  for (const ast::Expression* operand : independent) attempt([&] { checkExpression(cx_, *operand); });
  return true;
}

// In a loop down the left side, which may be thousands deep.
bool TemplateChecker::scanChain(const ast::Expression& outermost) {
  ast::Expressions chain;
  const ast::Expression* left = &outermost;
  for (; std::holds_alternative<ast::Binary>(left->form); left = std::get<ast::Binary>(left->form).left)
    chain.push_back(left);
  bool isDependent = scan(*left);
  for (; !chain.empty(); chain.pop_back()) {
    const auto& binary = std::get<ast::Binary>(chain.back()->form);
    const bool isFirstDependent = scanOperands({binary.right}, isDependent) && !isDependent;
    if (isFirstDependent) attempt([&] { checkExpression(cx_, *binary.left); });
    isDependent |= isFirstDependent;
    if (!isDependent) cx_.boundAtDefinition.insert(chain.back());
  }
  return isDependent;
}

bool TemplateChecker::scanCall(const ast::Call& call) {
  const auto* named = std::get_if<ast::Named>(&call.callee->form);
  if (named == nullptr) {
    const bool isCalleeDependent = scan(*call.callee);
    const bool isDependent = scanOperands(call.arguments, isCalleeDependent);
    // `(object.*member)` is nothing without its call.
    const bool standsAlone = !std::holds_alternative<ast::Parenthesized>(call.callee->form);
    if (isDependent && !isCalleeDependent && standsAlone) attempt([&] { checkExpression(cx_, *call.callee); });
    return isDependent;
  }
  const ast::QualifiedName& name = named->name;
  const ast::NamePart& last = name.parts.back();
  if (isBeyondLookup(name)) return scanOperands(call.arguments, true);
  if (name.parts.size() > 1 || name.isGlobal || !lookUp(cx_, last.identifier, last.span).isEmpty())
    return scanOperands(call.arguments, scanName(name, Use::Either) != Dependence::None);

  // Nothing in scope has the name, so only argument-dependent lookup can find it.
  return scanOperands(call.arguments, scanArguments(last));
}

bool TemplateChecker::scanMember(const ast::Member& member) {
  const ast::NamePart& last = member.name.parts.back();
  const auto* named = std::get_if<ast::Named>(&member.object->form);
  const Dependent* object =
      named != nullptr && named->name.parts.size() == 1 ? findDependent(named->name.parts[0].identifier) : nullptr;
  if (object != nullptr && object->isPointer && !member.isArrow) {
    const syntax::Token& dot = cx_.written->before(member.name.span);
    fail("type-mismatch", last.span, quote(object->name) + " is a pointer, so `.` cannot follow it.",
         dot.is(".") ? syntax::replacing(dot, "->") : Hint{});
  }
  if (object != nullptr && object->isOpaque && member.name.parts.size() == 1) requireTemplateKeyword(last);
  // `p->Base::f()` and `p->~T()` may name a dependent type.
  const bool mayNameType = member.name.parts.size() > 1 || !last.isIdentifier();
  return scanOperands({member.object}, scanArguments(last) || mayNameType);
}

bool TemplateChecker::scanWithType(const ast::Type& type, const ast::Expressions& operands) {
  return scanOperands(operands, scanType(type) != Dependence::None);
}

bool TemplateChecker::scanForm(const ast::Expression& expression) {
  const auto& form = expression.form;
  if (const auto* named = std::get_if<ast::Named>(&form)) {
    if (isBeyondLookup(named->name)) return named->name.parts[0].identifier != "__null";
    return scanName(named->name, Use::Value) != Dependence::None;
  }
  if (std::holds_alternative<ast::Binary>(form)) return scanChain(expression);
  if (const auto* call = std::get_if<ast::Call>(&form)) return scanCall(*call);
  if (const auto* member = std::get_if<ast::Member>(&form)) return scanMember(*member);
  if (const auto* cast = std::get_if<ast::Cast>(&form)) return scanWithType(*cast->type, {cast->operand});
  if (const auto* made = std::get_if<ast::Construct>(&form))
    return scanWithType(*made->type, made->initializer.arguments);
  if (const auto* made = std::get_if<ast::New>(&form)) {
    ast::Expressions operands = made->placement;
    operands.insert(operands.end(), made->initializer.arguments.begin(), made->initializer.arguments.end());
    return scanWithType(*made->type, operands);
  }
  if (const auto* query = std::get_if<ast::TypeQuery>(&form))
    return query->type != nullptr ? scanWithType(*query->type, {}) : scan(*query->operand);
  if (const auto* size = std::get_if<ast::PackSize>(&form)) {
    if (findDependent(size->pack) == nullptr) fail("invalid", expression.span, quote(size->pack) + " is not a pack.");
    return true;
  }
  if (const auto* lambda = std::get_if<ast::Lambda>(&form)) {
    checkLambda(*lambda);
    return true;
  }
  if (const auto* compound = std::get_if<ast::StatementExpression>(&form)) {
    checkScoped(compound->block);
    return true;
  }
  if (std::holds_alternative<ast::This>(form)) return findDependent("this") != nullptr;
  const bool isOnlyForInstances = std::holds_alternative<ast::TypeTrait>(form) ||
                                  std::holds_alternative<ast::PackExpansion>(form) ||
                                  std::holds_alternative<ast::Fold>(form);
  return scanOperands(plainOperandsOf(expression), isOnlyForInstances);
}

void TemplateChecker::checkLambda(const ast::Lambda& lambda) {
  // Not a block, which could not repeat the name of a parameter when it stands among a constructor's initializers.
  Scope& captured = *newScope(cx_, ScopeKind::Function, cx_.scope);
  // A copy may be const where the original is not, so its type is left to the instance.
  const auto capture = [&](Name name, Span span) {
    if (membersNamed(captured, name).empty()) declareDependent(captured, name, span, Use::Value);
  };
  for (const ast::Capture& one : lambda.captures) {
    check(one.value);
    if (one.name == "this" || one.name == "*this") continue;
    if (one.value == nullptr) scanName({{{one.name, one.span}}, one.span}, Use::Value);
    capture(one.name, one.span);
  }
  for (const Name name : lambda.freeNames) {
    const LookupResult found =
        lambda.captureDefault == ast::CaptureDefault::ByValue ? lookUp(cx_, name, lambda.call->span) : LookupResult{};
    const Variable* variable = found.isEmpty() ? nullptr : found.first().as<Variable>();
    if (variable != nullptr && variable->local != nullptr && variable->constant == nullptr)
      capture(name, lambda.call->span);
  }
  const ScopedValue scope(cx_.scope, &captured);
  checkDeclaration(*lambda.call);
}

}  // namespace playground::semantics
