// context.h: the state of one check. The checker is free functions over it.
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
#include "syntax/snippets/late_variables.h"

namespace playground::semantics {

struct Value;

// A function or static that the program uses, and whose definition is still to be checked.
struct Need {
  Entity* entity;
  Span site;
  int generation;  // how many definitions, each needing the next, led here
};

// One mention of a function or a static. `user` is null in the initializer of a global.
struct Reference {
  const Function* user;
  Entity* used;
  Span site;
};

// The initialisers of statics, in the order in which they run.
struct Startup {
  std::vector<ir::Node*> constants;
  std::vector<ir::Node*> onDemand;  // the library's and templates'
  std::vector<ir::Node*> inOrder;
  std::vector<ir::Node*> late;  // a snippet's, which `main` runs among its statements
};

struct Context {
  Arena& arena;
  Types types;
  IncludeTree includes{};
  bool isSnippet = false;
  bool replacesAllocation = false;      // the program defines the global `operator new` or `operator delete`
  bool hasMemberDelete = false;         // some class has an `operator delete`
  bool templatesMayHaveAccess = false;  // some template is a friend of a class, or derives from one
  Scope* global = nullptr;

  // Where the checker is.
  Scope* scope = nullptr;
  Function* function = nullptr;
  bool isEvaluated = true;   // false in sizeof, decltype and trials, which use nothing
  bool checksAccess = true;  // false in the name of a member that is defined outside its class
  bool isInDefaultArgument = false;
  const char* constantWanted = nullptr;  // what is being checked, if it must be a constant: "A `constexpr` variable"
  std::optional<Span> bindingPoint{};  // where the expression being checked was bound, if that was in a template's text
  Effects effects{};
  Span userSite{};  // the innermost of the user's text. An error leaves it as it was, to be reported there
  int depth = 0;
  int expressionDepth = 0;
  const Class* baseBeingBuilt = nullptr;       // its protected constructors are open
  const Value* aggregateBeingBuilt = nullptr;  // what `this` means in its default member initializers
  int generation = 0;
  bool hasHardError = false;  // the error in flight is no mere failure of a trial

  int openClasses = 0;
  std::vector<std::function<void()>> afterClasses{};  // checks that wait until the outermost class is complete
  std::deque<Need> needs{};
  std::vector<Reference> references{};
  int instanceCount = 0;
  std::unordered_set<const ast::Expression*> boundAtDefinition{};
  std::optional<CompileError> templateError{};  // the first that was found where a template is defined
  std::map<std::pair<const ast::Lambda*, const Scope*>, const Type*> plainLambdas{};

  ir::Program program{};
  Startup startup{};
  std::vector<syntax::LateVariable> lateVariables{};
  Functions usedFunctions{};
  std::vector<const Type*> shapedTypes{};
  std::map<std::string, const ir::Global*> literals{};
  std::map<const Type*, const ir::Global*> typeInfos{};
  std::unordered_map<const ir::Node*, Function*> constexprCalls{};
};

// Gives a variable another value until the end of the scope.
template <typename T>
class Override {
 public:
  Override(T& variable, std::type_identity_t<T> value) : variable_(variable), saved_(std::exchange(variable, value)) {}
  Override(const Override&) = delete;
  Override& operator=(const Override&) = delete;
  ~Override() { variable_ = saved_; }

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

// Makes `span` the place that errors in library text are charged to, if it is the user's. Returns the one before.
inline Span visit(Context& cx, Span span) { return span.isUser() ? std::exchange(cx.userSite, span) : cx.userSite; }

// Tries something without using anything. Returns the error, if there was one.
template <typename Work>
std::optional<CompileError> errorOf(Context& cx, Work work) {
  const Override site(cx.userSite, cx.userSite);
  const Override unevaluated(cx.isEvaluated, false);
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

// Leaves the current place to check a definition. An error in it is final, even if a trial asked for it.
class Detour {
 public:
  Detour(Context& cx, Scope* scope, Function* function);
  Detour(const Detour&) = delete;
  Detour& operator=(const Detour&) = delete;
  ~Detour();

 private:
  Context& cx_;
  NestingGuard nesting_;
  Override<Scope*> scope_;
  Override<Function*> function_;
  Override<bool> isEvaluated_;
  Override<bool> checksAccess_;
  Override<bool> isInDefaultArgument_;
  Override<const char*> constantWanted_;
  Override<std::optional<Span>> bindingPoint_;
  Override<Effects> effects_;
  Override<int> openClasses_;
  Override<const Class*> baseBeingBuilt_;
  Override<const Value*> aggregateBeingBuilt_;
};

// A member's body and its defaults may use all of its class, so they are checked once no class is open.
void whenClassesAreComplete(Context& cx, std::function<void()> work);
// Runs the checks that have been waiting since there were `earlier` of them.
void runWaitingChecks(Context& cx, std::size_t earlier);

void countInstance(Context& cx, Span span);
void need(Context& cx, Entity& entity);

template <typename Range, typename Item>
bool contains(const Range& range, const Item& item) {
  return std::find(range.begin(), range.end(), item) != range.end();
}

}  // namespace playground::semantics
