// What C++ forbids in a function's declaration, though it could be given a meaning.
#include "semantics/declarations.h"
#include "semantics/expressions.h"

namespace playground::semantics {
namespace {

// Its operands, the object included.
void checkOperandCount(const Function& function) {
  const Name op = function.name.substr(sizeof "operator" - 1);
  const bool isEither = op == "+" || op == "-" || op == "*" || op == "&" || op == "++" || op == "--";
  const bool isUnary = op == "!" || op == "~" || op == "->";
  const bool mustBeMember = op == "=" || op == "[]" || op == "->" || op == "()";
  if (!isEither && !isUnary && !mustBeMember && !operatorNamed(op) && !isAssignmentOperator(op)) return;
  if (!function.hasThis && (mustBeMember || function.owner() != nullptr))
    fail("invalid", function.span, quote(function.name) + " must be a member function that is not static.");
  const std::size_t count = function.parameters.size() + (function.hasThis ? 1 : 0);
  if (op == "()" || (count == 1 && (isUnary || isEither)) || (count == 2 && !isUnary)) return;
  fail(
      "invalid", function.span,
      quote(function.name) + " has the wrong number of parameters: they give it " + std::to_string(count) +
          (count == 1 ? " operand." : " operands."),
      function.hasThis ? "In a member, the object itself is the first operand. To name both, make it a `friend`." : "");
}

}  // namespace

void checkFunctionRules(const Function& function, bool isOutsideClass) {
  const ast::Specifiers& specifiers = function.source.declaration->specifiers;
  const auto& written = function.source.as<ast::Function>();
  const Class* owner = function.owner();
  if (isOutsideClass && owner != nullptr) {
    const char* word = specifiers.isStatic     ? "static"
                       : specifiers.isVirtual  ? "virtual"
                       : specifiers.isExplicit ? "explicit"
                       : written.isOverride    ? "override"
                                               : nullptr;
    if (word != nullptr)
      fail("invalid", function.span, quote(word) + " belongs only on the declaration inside the class.",
           "Remove it here.");
  }
  if (owner != nullptr && function.purpose == Purpose::Ordinary && function.name == owner->name)
    fail("invalid", function.span, "A constructor has no return type, not even `void`.");
  if (function.purpose == Purpose::Destructor && (!written.type.parameters.empty() || written.type.result != nullptr))
    fail("invalid", function.span, "A destructor has no parameters and no return type.");
  if (function.hasSignature && function.purpose == Purpose::Ordinary && function.name.starts_with("operator"))
    checkOperandCount(function);
}

}  // namespace playground::semantics
