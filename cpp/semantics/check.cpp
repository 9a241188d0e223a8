// The whole check: all declarations, then whatever they turn out to need, then the code that starts the program.
#include "semantics/check.h"

#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/linking/linker.h"
#include "semantics/messages/hints.h"
#include "syntax/parse.h"
#include "syntax/preprocessor/include_errors.h"
#include "syntax/snippets/standalone.h"

namespace playground::semantics {
namespace {

// One argument, the program's name.
Values commandLine(Context& cx, Nodes& code) {
  const Type* text = cx.types.pointerTo(cx.types.of(ast::Builtin::Char));
  const ir::Global* arguments = newGlobal(cx, "arguments", cx.types.arrayOf(text, 2), {});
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

void checkUnit(Context& cx, const ast::Program& program, const ast::TranslationUnit& unit) {
  for (const Diagnostic& warning : unit.warnings) warn(cx, warning.kind, warning.span, warning.message, warning.advice);
  cx.scope = cx.global = newScope(cx, ScopeKind::Namespace, nullptr);
  for (const ast::TranslationUnit& any : program.units) findAllocationFunctions(cx, any.declarations);
  for (const ast::Declaration* declaration : unit.declarations) declare(cx, *declaration);
  Function* main = &unit == &program.mainUnit() ? &findMain(cx) : nullptr;
  if (main != nullptr) cx.linker.callOfMain = callMain(cx, *main);
  // Checking one may add more.
  for (auto& pending = cx.pendingDefinitions; !pending.empty(); pending.pop_front())
    checkPendingDefinition(cx, pending.front());
  assert(cx.openClasses == 0 && cx.deferredChecks.empty());
  if (cx.templateError) throw CompileError(*cx.templateError);
  if (cx.isSnippet) {
    addLateVariables(cx, *main);
    warnIfNothingIsCalled(cx, *main);
  }
  shapeOf(cx, cx.types.integer());
  cx.isEvaluated = false;
  offerFunctions(cx);
  finishShapes(cx);
}

// A header without a guard gives all its definitions a second time.
void blameMissingGuard(const Context& cx, CompileError& error) {
  Diagnostic& told = error.diagnostic;
  const IncludeTree& includes = cx.written->includes;
  const Span again = includes.repeatedAt(told.span.file);
  if (told.kind != "redefinition" || !again.isUser()) return;
  Hint hint = syntax::missingGuardHint(*cx.written, told.span.file);
  hint.notes = {{includes.includedAt(told.span.file), "This header is included here."},
                {again, "It is included again here."}};
  error = CompileError(told.kind, told.span, told.message, std::move(hint));
}

void explain(Context& cx, CompileError& error) {
  // An instance words the same mistake better, since it knows the types.
  if (cx.templateError && cx.templateError->diagnostic.span != error.diagnostic.span) error = *cx.templateError;
  blameBareFunction(cx, error);
  blameMissingGuard(cx, error);
  Span& span = error.diagnostic.span;
  // Students are taught the Java runtime's names, reserved though they are.
  const bool usesJavaRuntime = !membersNamed(*cx.global, "java").empty();
  if (!span.isUser() && error.namesInternal && !usesJavaRuntime) hideInternals(error.diagnostic);
  if (span.isLibrary() && span.file == cx.written->inlineHeader) {
    error.diagnostic.advice =
        "The built-in `java_lang.h` rests on your `ptr.h`. It needs a `__rt::Ptr` that has `->`, and can be made from "
        "a `T*` and from any other `Ptr`.";
  }
  if (!span.isUser()) span = cx.userSite.isUser() ? cx.userSite : Span{cx.written->unit};
}

void checkUnits(Linker& linker, const ast::Program& program) {
  for (const ast::TranslationUnit& unit : program.units) {
    Context& cx = linker.units.emplace_back(
        Context{linker.arena, Types(linker.arena), linker, linker.program, unit.written, unit.snippet != nullptr});
    try {
      checkUnit(cx, program, unit);
    } catch (CompileError& error) {
      explain(cx, error);
      throw;
    }
  }
}

ir::Program linkUnits(Linker& linker) {
  if (linker.disagreement) throw CompileError(*linker.disagreement);
  Nodes code;
  const auto run = [&](const Nodes& part) { code.insert(code.end(), part.begin(), part.end()); };
  run(linker.constants);
  run(linker.libraryStatics);
  for (Context& cx : linker.units) {
    requireDefinitions(cx);
    run(cx.startup.onDemand);
    run(cx.startup.inOrder);
  }
  run(linker.callOfMain);
  tellGlobalsApart(linker);
  for (const Symbol* symbol : linker.defined) {
    if (symbol->function != nullptr && symbol->function->origin == ir::Origin::User)
      linker.program.functions.push_back(symbol->function);
  }
  Context& cx = linker.units.back();
  linker.program.startup = cx.arena.make(ir::Function{.origin = ir::Origin::Compiler,
                                                      .kind = ir::FunctionKind::Startup,
                                                      .result = shapeOf(cx, cx.types.integer()),
                                                      .body = statementNode(cx, ir::Op::Block, {}, std::move(code))});
  return std::move(linker.program);
}

}  // namespace
}  // namespace playground::semantics

namespace playground {

ir::Program check(const ast::Program& program, Arena& arena) {
  semantics::Linker linker{arena, program.units.size() > 1};
  semantics::checkUnits(linker, program);
  std::vector<Diagnostic> warnings = namesakeWarnings(linker);
  if (warnings.empty()) return semantics::linkUnits(linker);
  semantics::Linker second{arena, true, true, std::move(linker.namesakes)};
  second.program.warnings = std::move(warnings);
  semantics::checkUnits(second, program);
  return semantics::linkUnits(second);
}

Project exportedProgram(Project project) {
  Arena arena;
  ast::Program program;
  semantics::Linker linker{arena, false};
  try {
    program = parse(project, arena);
    if (program.mainUnit().snippet != nullptr) semantics::checkUnits(linker, {{program.mainUnit()}});
  } catch (const CompileError&) {
    // A snippet with a mistake in it is still written out, for the real compiler to give its opinion.
  }
  if (linker.units.empty()) return project;
  const syntax::Snippet& snippet = *program.mainUnit().snippet;
  project.files[snippet.file - kUserFile].text = writeForExport(project, snippet, linker.units[0].lateVariables);
  return project;
}

}  // namespace playground
