// What a snippet adds to `main`: the making of the variables that stand outside it, each at its own line.
#include "semantics/declarations/declarations.h"
#include "semantics/statements/statements.h"
#include "syntax/slips/spelling.h"

namespace playground::semantics {
namespace {

bool looksLikeMain(Name name) { return syntax::slipCost(name, "main").has_value(); }

}  // namespace

void addLateVariables(Context& cx, Function& main) {
  Nodes& body = main.code->body->operands[0]->operands;
  Nodes merged;
  auto late = cx.startup.late.begin();
  for (ir::Node* statement : body) {
    while (late != cx.startup.late.end() && statement->span.isUser() &&
           cx.written->includes.isBefore((*late)->span, statement->span))
      merged.push_back(*late++);
    merged.push_back(statement);
  }
  merged.insert(merged.end(), late, cx.startup.late.end());
  body = std::move(merged);
  checkJumpTargets(cx, main);
}

void warnIfNothingIsCalled(Context& cx, const Function& main) {
  const auto isDeclaration = [](const ast::Statement* one) {
    return std::holds_alternative<ast::DeclarationStatement>(one->form);
  };
  const auto isCallOfOwn = [&](const Reference& reference) {
    return (reference.user == &main || reference.user == nullptr) && reference.site.isUser() &&
           !reference.used->isLibrary() && reference.used != &main;
  };
  const auto& statements = std::get<ast::Block>(main.definition.as<ast::Function>().body->form).statements;
  if (!std::ranges::all_of(statements, isDeclaration)) return;
  const bool callsNothing = std::ranges::none_of(cx.references, isCallOfOwn);
  const Function* uncalled = nullptr;
  for (const Function* function : cx.usedFunctions) {
    if (function->span.file != cx.written->unit || function->home != cx.global || function == &main || function->isUsed)
      continue;
    const bool isLikelier = uncalled == nullptr || !looksLikeMain(uncalled->name);
    if (isLikelier && (callsNothing || looksLikeMain(function->name))) uncalled = function;
  }
  if (uncalled == nullptr) return;
  warn(cx, "never-called", uncalled->span, "Nothing calls " + quote(*uncalled) + ", so none of it ran.",
       looksLikeMain(uncalled->name)
           ? Hint("A program starts at `main`. If this is meant to be it, check the spelling.",
                  say("Change `{}` to `main`", uncalled->name), {{uncalled->span, "main"}})
           : "Call it on a line below, or write a `main` that does.");
}

}  // namespace playground::semantics
