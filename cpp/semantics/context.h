// context.h: the state of the check of one unit. The checker is free functions over it.
//
// The syntax tree is never changed. A template's instance is checked by reading its text again in a scope where the
// parameters name the arguments, so there is no such thing here as a dependent type.
#pragma once

#include <algorithm>
#include <cassert>
#include <deque>
#include <functional>
#include <string>
#include <unordered_set>
#include <utility>

#include "semantics/entities.h"
#include "source/limits.h"
#include "source/say.h"
#include "syntax/slips/written_text.h"
#include "syntax/snippets/late_variables.h"

namespace playground::semantics {

struct Linker;
struct Value;

// A function or static that the program uses, and whose definition is still to be checked.
struct PendingDefinition {
  Entity* entity;
  Span pointOfUse;
  int instantiationDepth;  // how many definitions, each using the next, led here
};

// One mention of a function or a static. `user` is null in the initializer of a global.
struct Reference {
  const Function* user;
  Entity* used;
  Span site;
};

// The initialisers of a unit's statics, in the order in which they run.
struct Startup {
  std::vector<ir::Node*> onDemand;  // inline variables and templates'
  std::vector<ir::Node*> inOrder;
  std::vector<ir::Node*> late;  // a snippet's, which `main` runs among its statements
};

// A function of the library that the student names without calling it. It may stand where a variable was meant.
struct BareFunction {
  ast::NamePart name;
  Scope* scope;
  Function* user;
};

struct Context {
  Arena& arena;
  Types types;
  Linker& linker;
  ir::Program& program;
  const syntax::WrittenText* written = nullptr;
  bool isSnippet = false;
  bool replacesAllocation = false;      // the program defines the global `operator new` or `operator delete`
  bool hasMemberDelete = false;         // some class has an `operator delete`
  bool templatesMayHaveAccess = false;  // some template is a friend of a class, or derives from one
  Scope* global = nullptr;

  // Where the checker is.
  Scope* scope = nullptr;
  Function* function = nullptr;
  bool isEvaluated = true;   // false in sizeof, decltype and tentative checks, which odr-use nothing
  bool checksAccess = true;  // false in the name of a member that is defined outside its class
  bool isInDefaultArgument = false;
  const char* constantWanted = nullptr;  // what is being checked, if it must be a constant: "A `constexpr` variable"
  std::optional<Span> bindingPoint{};  // where the expression being checked was bound, if that was in a template's text
  Effects effects{};
  Span userSite{};  // the innermost place in the user's text, where an error in library text is reported
  int depth = 0;
  int expressionDepth = 0;
  const Class* baseBeingBuilt = nullptr;       // its protected constructors are open
  const Value* aggregateBeingBuilt = nullptr;  // what `this` means in its default member initializers
  int instantiationDepth = 0;
  bool hasHardError = false;  // the error in flight is outside the immediate context, so SFINAE must not swallow it

  int openClasses = 0;
  std::vector<std::function<void()>> deferredChecks{};  // checks that wait until the outermost class is complete
  std::deque<PendingDefinition> pendingDefinitions{};
  std::vector<Reference> references{};
  int instanceCount = 0;
  int inventedLabels = 0;
  std::unordered_set<const ast::Expression*> boundAtDefinition{};
  std::optional<CompileError> templateError{};  // the first that was found where a template is defined
  std::optional<BareFunction> bareFunction{};   // the latest
  std::map<std::pair<const ast::Lambda*, const Scope*>, const Type*> plainLambdas{};

  Startup startup{};
  std::vector<syntax::LateVariable> lateVariables{};
  Functions usedFunctions{};
  std::vector<const Type*> shapedTypes{};
  std::unordered_map<const ir::Node*, Function*> constexprCalls{};
};

// Gives a variable another value until the end of the scope.
template <typename T>
class ScopedValue {
 public:
  ScopedValue(T& variable, std::type_identity_t<T> value)
      : variable_(variable), saved_(std::exchange(variable, value)) {}
  ScopedValue(const ScopedValue&) = delete;
  ScopedValue& operator=(const ScopedValue&) = delete;
  ~ScopedValue() { variable_ = saved_; }

 private:
  T& variable_;
  T saved_;
};

Scope* newScope(Context& cx, ScopeKind kind, Scope* parent);

template <typename Derived>
Derived* newEntity(Context& cx, Name name, Span span, Scope* home) {
  auto* entity = cx.arena.make<Derived>();
  if constexpr (requires { Derived::kKind; }) entity->kind = Derived::kKind;
  entity->name = name;
  entity->span = span;
  entity->home = home;
  return entity;
}

inline bool isMain(const Context& cx, const Function& function) {
  return function.name == "main" && function.home == cx.global;
}
inline bool isInLambda(const Context& cx) {
  return cx.function != nullptr && cx.function->owner() != nullptr && cx.function->owner()->isLambda;
}

// Does nothing if `span` is not the user's. Returns the site as it was.
inline Span setUserSite(Context& cx, Span span) {
  return span.isUser() ? std::exchange(cx.userSite, span) : cx.userSite;
}

// A tentative check, as for SFINAE: nothing in it is odr-used. Returns the error, if there was one.
template <typename Work>
std::optional<CompileError> errorOf(Context& cx, Work work) {
  const ScopedValue site(cx.userSite, cx.userSite);
  const ScopedValue unevaluated(cx.isEvaluated, false);
  try {
    work();
    return std::nullopt;
  } catch (CompileError& error) {
    if (cx.hasHardError || error.diagnostic.kind == "unsupported" || error.diagnostic.kind == "limit") throw;
    return std::move(error);
  }
}

template <typename Work>
bool succeeds(Context& cx, Work work) {
  return !errorOf(cx, work);
}

// Saves where the checker is, to check a definition that is written elsewhere. An error in there is a hard error, even
// if a tentative check led to it.
class DefinitionContext {
 public:
  DefinitionContext(Context& cx, Scope* scope, Function* function);
  DefinitionContext(const DefinitionContext&) = delete;
  DefinitionContext& operator=(const DefinitionContext&) = delete;
  ~DefinitionContext();

 private:
  Context& cx_;
  NestingGuard nesting_;
  ScopedValue<Scope*> scope_;
  ScopedValue<Function*> function_;
  ScopedValue<bool> isEvaluated_;
  ScopedValue<bool> checksAccess_;
  ScopedValue<bool> isInDefaultArgument_;
  ScopedValue<const char*> constantWanted_;
  ScopedValue<std::optional<Span>> bindingPoint_;
  ScopedValue<Effects> effects_;
  ScopedValue<int> openClasses_;
  ScopedValue<const Class*> baseBeingBuilt_;
  ScopedValue<const Value*> aggregateBeingBuilt_;
};

// A member's body and its defaults may use all of its class, so they are checked once no class is open.
void whenClassesAreComplete(Context& cx, std::function<void()> work);
// Runs and drops the deferred checks, all but the first `earlier`.
void runDeferredChecks(Context& cx, std::size_t earlier);

// Once for each place, however many instances a template has.
void warn(Context& cx, std::string kind, Span span, Phrase message, Hint hint);

void countInstance(Context& cx, Span span);
void requestDefinition(Context& cx, Entity& entity);

template <typename Range, typename Item>
bool contains(const Range& range, const Item& item) {
  return std::find(range.begin(), range.end(), item) != range.end();
}

}  // namespace playground::semantics
