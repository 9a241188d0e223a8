// The whole check: all declarations, then whatever they turn out to need, then the code that starts the program.
#include "semantics/check.h"

#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"
#include "syntax/parse.h"
#include "syntax/snippets/standalone.h"

namespace playground::semantics {
namespace {

// One argument, the program's name.
Values commandLine(Context& cx, Nodes& code) {
  const Type* text = cx.types.pointerTo(cx.types.of(ast::Builtin::Char));
  const ir::Global* arguments = newGlobal(cx, {}, cx.types.arrayOf(text, 2), {});
  ir::Node* store = addressNode(cx, ir::Op::Store, {}, {textValue(cx, "program", {}).node, globalNode(cx, arguments)});
  code.push_back(statementNode(cx, ir::Op::Evaluate, {}, {store}));
  return {constantValue(cx, cx.types.integer(), 1, {}),
          prvalue(cx.types.pointerTo(text), globalNode(cx, arguments), {})};
}

Function& findMain(Context& cx) {
  const Functions found = LookupResult{membersNamed(*cx.global, "main")}.functions();
  if (found.size() != 1 || found[0]->isTemplate())
    fail("invalid", found.empty() ? Span{} : found.back()->span, "A program needs exactly one function named `main`.");
  return *found[0];
}

Nodes callMain(Context& cx, Function& main) {
  setUserSite(cx, main.span);
  if (resultOf(cx, main, main.span) != cx.types.integer()) fail("invalid", main.span, "`main` must return `int`.");
  if (!main.parameters.empty() && main.parameters.size() != 2)
    refuse(main.span, "`main` with other parameters than `argc` and `argv`");
  Nodes code;
  Values arguments = main.parameters.empty() ? Values{} : commandLine(cx, code);
  if (!arguments.empty() && main.parameters[1].type->isPointer()) arguments[1].type = main.parameters[1].type;
  code.push_back(statementNode(cx, ir::Op::Return, {}, {callNode(cx, main, nullptr, arguments, {})}));
  return code;
}

void checkPendingDefinition(Context& cx, const PendingDefinition& pending) {
  const auto [entity, pointOfUse, depth] = pending;
  cx.userSite = pointOfUse;
  cx.instantiationDepth = depth;
  int outerLevels = depth - 1;
  const NestingGuard nesting(outerLevels, pointOfUse, "Templates");
  try {
    if (auto* function = entity->as<Function>()) return checkBody(cx, *function);
    defineOnDemand(cx, *entity->as<Variable>());
  } catch (CompileError& error) {
    const Span blamed = error.diagnostic.span.isUser() ? error.diagnostic.span : cx.userSite;
    if (pointOfUse.isUser() && !blamed.overlaps(pointOfUse) && !entity->isLibrary())
      error.diagnostic.notes.push_back({pointOfUse, quote(*entity).text + " is needed here."});
    throw;
  }
}

// What goes wrong deep in the library is told without the library's own names.
void hideInternals(Diagnostic& diagnostic) {
  diagnostic.advice.clear();
  diagnostic.message = diagnostic.kind == "limit" ? "This object is past the playground's limits."
                                                  : "The standard library cannot do this with these types.";
}

void checkProgram(Context& cx, const ast::TranslationUnit& unit) {
  cx.written = unit.written;
  cx.includes = unit.includes;
  cx.isSnippet = unit.snippet != nullptr;
  cx.program.warnings = unit.warnings;
  cx.scope = cx.global = newScope(cx, ScopeKind::Namespace, nullptr);
  findAllocationFunctions(cx, unit.declarations);
  for (const ast::Declaration* declaration : unit.declarations) declare(cx, *declaration);
  Function& main = findMain(cx);
  const Nodes call = callMain(cx, main);
  // Checking one may add more.
  for (auto& pending = cx.pendingDefinitions; !pending.empty(); pending.pop_front())
    checkPendingDefinition(cx, pending.front());
  assert(cx.openClasses == 0 && cx.deferredChecks.empty());
  if (cx.templateError) throw CompileError(*cx.templateError);
  requireDefinitions(cx);
  if (cx.isSnippet) {
    addLateVariables(cx, main);
    warnIfNothingIsCalled(cx, main);
  }
  Nodes code;
  for (const Nodes& part : {cx.startup.constants, cx.startup.onDemand, cx.startup.inOrder, call})
    code.insert(code.end(), part.begin(), part.end());
  cx.program.startup = cx.arena.make(ir::Function{.origin = ir::Origin::Compiler,
                                                  .kind = ir::FunctionKind::Startup,
                                                  .result = shapeOf(cx, cx.types.integer()),
                                                  .body = statementNode(cx, ir::Op::Block, {}, std::move(code))});
  cx.isEvaluated = false;
  while (!cx.usedFunctions.empty()) {
    for (Function* function : std::exchange(cx.usedFunctions, {})) finishFunction(cx, *function);
  }
  finishShapes(cx);
}

}  // namespace
}  // namespace playground::semantics

namespace playground {

ir::Program check(const ast::TranslationUnit& unit, Arena& arena) {
  semantics::Context cx{.arena = arena, .types = semantics::Types(arena)};
  try {
    semantics::checkProgram(cx, unit);
  } catch (CompileError& error) {
    // An instance words the same mistake better, since it knows the types.
    if (cx.templateError && cx.templateError->diagnostic.span != error.diagnostic.span) error = *cx.templateError;
    semantics::blameBareFunction(cx, error);
    Span& span = error.diagnostic.span;
    // Students are taught the Java runtime's names, reserved though they are.
    const bool usesJavaRuntime = !semantics::membersNamed(*cx.global, "java").empty();
    if (!span.isUser() && error.namesInternal && !usesJavaRuntime) semantics::hideInternals(error.diagnostic);
    if (!span.isUser()) span = cx.userSite.isUser() ? cx.userSite : Span{.file = kUserFile};
    throw;
  }
  return std::move(cx.program);
}

std::string exportedProgram(std::string_view text) {
  const Project project = singleFileProject(std::string(text));
  Arena arena;
  ast::TranslationUnit unit;
  semantics::Context cx{.arena = arena, .types = semantics::Types(arena)};
  try {
    unit = parse(project, arena);
    if (unit.snippet != nullptr) semantics::checkProgram(cx, unit);
  } catch (const CompileError&) {
    // A snippet with a mistake in it is still written out, for the real compiler to give its opinion.
  }
  return unit.snippet != nullptr ? syntax::writeForExport(project, *unit.snippet, cx.lateVariables) : std::string(text);
}

}  // namespace playground
