// What C++ forbids in a function's declaration, as far as it takes types to tell. The rest is in the parser.
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

void checkOperands(const Function& function) {
  const auto isOwnType = [](const Parameter& one) {
    return one.type->withoutReference()->isClass() || one.type->withoutReference()->isEnum();
  };
  if (!function.hasThis && std::ranges::none_of(function.parameters, isOwnType)) {
    fail("invalid", function.span, quote(function.name) + " needs an operand that is a class or an enum.",
         "What an operator does to numbers and plain pointers cannot be changed.");
  }
  const bool isPostfix = (function.name == "operator++" || function.name == "operator--") &&
                         function.parameters.size() == (function.hasThis ? 1U : 2U);
  if (isPostfix && function.parameters.back().type->builtin != ast::Builtin::Int)
    fail("invalid", function.span,
         "The parameter that marks " + quote(function.name) + " as postfix must be an `int`.");
}

}  // namespace

void checkFunctionRules(const Function& function) {
  const Class* owner = function.owner();
  if (owner != nullptr && function.purpose == Purpose::Ordinary && function.name == owner->name)
    fail("invalid", function.span, "A constructor has no return type, not even `void`.");
  const bool isOperator = !function.source.as<ast::Function>().name.parts.back().isIdentifier() &&
                          function.purpose == Purpose::Ordinary && !isAllocationFunction(function.name) &&
                          !function.name.starts_with("operator\"");
  if (isOperator && function.hasSignature) checkOperands(function);
}

void checkRedeclaration(Context& cx, Function& earlier, Function& later) {
  if (earlier.isLibrary() || earlier.primary != nullptr) return;
  const auto forbid = [&](bool isBroken, const char* complaint, const char* advice = "") {
    if (isBroken)
      failWithNote("redefinition", later.span, quote(earlier) + complaint, earlier.span, "It is first declared here.",
                   advice);
  };
  const ast::Declaration& first = *earlier.source.declaration;
  const ast::Declaration& second = *later.source.declaration;
  const auto& written = later.source.as<ast::Function>();
  forbid(later.owner() != nullptr && written.name.parts.size() == 1 && !later.isTemplate() &&
             !isOnDemand(cx.scope, later.span),
         " is already declared in this class, with the same parameters.");
  forbid(written.bodyKind == ast::BodyKind::Deleted, " can be deleted only where it is first declared.");
  forbid(later.owner() == nullptr && second.specifiers.isStatic && !first.specifiers.isStatic,
         " was first declared without `static`.");
  const bool mayDiffer =
      later.isTemplate() || later.purpose == Purpose::Destructor || later.name.starts_with("operator delete");
  forbid(!mayDiffer && isNoexcept(cx, earlier) != isNoexcept(cx, later),
         " is `noexcept` in one of its declarations, but not in the other.", "Write it in both, or in neither.");
}

}  // namespace playground::semantics
