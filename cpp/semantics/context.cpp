#include "semantics/context.h"

#include <exception>

namespace playground::semantics {

Scope* newScope(Context& cx, ScopeKind kind, Scope* parent) {
  return cx.arena.make(Scope{.kind = kind, .parent = parent});
}

DefinitionContext::DefinitionContext(Context& cx, Scope* scope, Function* function)
    : cx_(cx),
      nesting_(cx.depth, cx.userSite, "Templates and definitions"),
      scope_(cx.scope, scope),
      function_(cx.function, function),
      isEvaluated_(cx.isEvaluated, true),
      checksAccess_(cx.checksAccess, true),
      isInDefaultArgument_(cx.isInDefaultArgument, false),
      constantWanted_(cx.constantWanted, nullptr),
      bindingPoint_(cx.bindingPoint, std::nullopt),
      effects_(cx.effects, {}),
      openClasses_(cx.openClasses, 0),
      baseBeingBuilt_(cx.baseBeingBuilt, nullptr),
      aggregateBeingBuilt_(cx.aggregateBeingBuilt, nullptr) {}

DefinitionContext::~DefinitionContext() {
  if (std::uncaught_exceptions() > 0) cx_.hasHardError = true;
}

void whenClassesAreComplete(Context& cx, std::function<void()> work) {
  if (cx.openClasses == 0) return work();
  cx.deferredChecks.push_back(std::move(work));
}

void runDeferredChecks(Context& cx, std::size_t earlier) {
  const std::vector checks(cx.deferredChecks.begin() + static_cast<std::ptrdiff_t>(earlier), cx.deferredChecks.end());
  cx.deferredChecks.resize(earlier);
  for (const auto& check : checks) check();
}

void warn(Context& cx, std::string kind, Span span, Phrase message, Hint hint) {
  if (std::ranges::count(cx.program.warnings, span, &Diagnostic::span) > 0) return;
  CompileError warning(std::move(kind), span, std::move(message), std::move(hint));
  warning.diagnostic.severity = Severity::Warning;
  cx.program.warnings.push_back(std::move(warning.diagnostic));
}

void countInstance(Context& cx, Span span) {
  constexpr int kMaxInstances = 50'000;
  if (++cx.instanceCount > kMaxInstances) {
    fail("limit", span,
         "This program's templates make more than the playground's limit of " + std::to_string(kMaxInstances) +
             " instances.");
  }
}

void requestDefinition(Context& cx, Entity& entity) {
  cx.pendingDefinitions.push_back({&entity, cx.userSite, cx.instantiationDepth + 1});
}

}  // namespace playground::semantics
