// Finding one identifier: in a scope, outwards from here, or through a call's arguments.
#include "semantics/classes/classes.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

bool namesTypeOrScope(const Entity& entity) {
  if (entity.kind == EntityKind::Dependent) return static_cast<const Dependent&>(entity).use != Dependent::Use::Value;
  return entity.isType() || entity.kind == EntityKind::Namespace || entity.kind == EntityKind::Template ||
         entity.kind == EntityKind::Pack;
}

bool isHidden(Entity& entity) {
  const Function* function = entity.as<Function>();
  return function != nullptr && function->isHiddenFriend;
}

void addOwn(const Scope& scope, Name name, LookupFilter filter, Entities& found) {
  const Entities& members = membersNamed(scope, name);
  // A variable or function hides a class of the same name in the same scope.
  const bool hidesTypes =
      filter == LookupFilter::Anything && members.size() > 1 && !std::ranges::all_of(members, &Entity::isType);
  for (Entity* entity : members) {
    if (filter == LookupFilter::TypeOrScope ? !namesTypeOrScope(*entity) : hidesTypes && entity->isType()) continue;
    if (!isHidden(*entity) && !contains(found, entity)) found.push_back(entity);
  }
}

void addUsedNamespaces(const Scope& scope, std::vector<Scope*>& used) {
  for (Scope* next : scope.usedNamespaces) {
    if (contains(used, next)) continue;
    used.push_back(next);
    addUsedNamespaces(*next, used);
  }
}

bool encloses(const Scope* outer, const Scope* inner) {
  while (inner != nullptr && inner != outer) inner = inner->parent;
  return inner != nullptr;
}

bool meanTheSame(Entity& first, Entity& second) {
  if (first.kind == EntityKind::Function) return second.kind == EntityKind::Function;
  if (first.kind == EntityKind::Namespace) return first.scope == second.scope;
  return &first == &second || (first.isType() && second.isType() && first.type == second.type);
}

[[noreturn]] void failAmbiguousName(Name name, Span span, const Entities& found) {
  const auto own = std::ranges::find_if_not(found, &Entity::isLibrary);
  if (own != found.end() && std::ranges::any_of(found, &Entity::isLibrary)) {
    failWithNote("ambiguous", span, quote(name) + " could mean your own or the standard library's.", (*own)->span,
                 "Yours is declared here.", "Rename yours, or remove `using namespace std;`.");
  }
  failWithNote("ambiguous", span, quote(name) + " has more than one meaning here.", found.back()->span,
               "One is declared here.", "Say which, by writing its class or namespace and `::` before it.");
}

Entities unambiguous(const Context& cx, Entities found, Name name, Span span) {
  const auto agree = [&] {
    return std::ranges::all_of(found, [&](Entity* one) { return meanTheSame(*found[0], *one); });
  };
  if (found.size() < 2) return found;
  if (!agree() && !std::ranges::all_of(found, &Entity::isLibrary)) {
    std::erase_if(found, [&](Entity* entity) { return yieldsToUser(cx, *entity); });
  }
  if (!agree()) failAmbiguousName(name, span, found);
  if (found[0]->kind != EntityKind::Function) found.resize(1);
  return found;
}

bool isWrittenAfter(const Context& cx, const Entity& entity, Span use) {
  return entity.span.isUser() && use.isUser() && cx.written->includes.isBefore(use, entity.span);
}

// A snippet's statements come after all its functions, wherever they stand.
bool isDeclaredAfter(const Context& cx, const Entity& entity, Span use) {
  return isWrittenAfter(cx, entity, use) && !isInSnippetBody(cx);
}

// Templates and the library are checked late, but see only what was declared before their text.
void dropLaterDeclarations(const Context& cx, Entities& found, Span use) {
  if (use.isLibrary() && use.file != cx.written->inlineHeader) {
    std::erase_if(found, [](const Entity* entity) { return entity->span.isUser(); });
    return;
  }
  const auto isNotYetDeclared = [&](Entity* entity) {
    const Variable* variable = entity->as<Variable>();
    return variable != nullptr && variable->isOfMain && isWrittenAfter(cx, *variable, use) && isInSnippetBody(cx);
  };
  if (cx.isSnippet) std::erase_if(found, isNotYetDeclared);
  // The span of a class or a variable is that of its definition, which may follow a forward declaration.
  const auto isLater = [&](const Entity* entity) { return isDeclaredAfter(cx, *entity, use); };
  const bool mayBeForwardDeclared = std::ranges::all_of(found, isLater);
  std::erase_if(found, [&](const Entity* entity) {
    return isLater(entity) && (!mayBeForwardDeclared || entity->kind == EntityKind::Function);
  });
}

// Bases that are instances of one template each bring its name.
bool nameOneClass(Entity& first, Entity& second) {
  const Class* mine = first.as<Class>();
  const Class* theirs = second.as<Class>();
  if (mine != nullptr && theirs != nullptr && mine->primary != nullptr && mine->primary == theirs->primary) return true;
  return first.isType() && meanTheSame(first, second);
}

// A member hides one of a virtual base, even from a way to that base which goes round it.
bool dominates(const Class& record, const Entity& member, const Entity& other) {
  return member.owner() != nullptr && other.owner() != nullptr && distanceToBase(*member.owner(), *other.owner()) > 0 &&
         countBases(record, *other.owner()) == 1;
}

Entities inClass(Context& cx, Class& record, Name name, Span span, LookupFilter filter, bool isQualified) {
  Entities found;
  addOwn(*record.scope, name, filter, found);
  if (!found.empty()) return found;
  for (const Base& base : record.bases) {
    if (base.isDependent && !isQualified) continue;
    Entities inBase = inClass(cx, *base.record, name, span, filter, true);
    if (inBase.empty()) continue;
    if (found.empty() || dominates(record, *inBase[0], *found[0])) {
      found = std::move(inBase);
    } else if (inBase != found && !nameOneClass(*found[0], *inBase[0]) && !dominates(record, *found[0], *inBase[0])) {
      failAmbiguousName(name, span, inBase);
    }
  }
  return found;
}

void addFromNamespace(const Scope& scope, Name name, LookupFilter filter, Entities& found,
                      std::vector<const Scope*>& seen) {
  if (contains(seen, &scope)) return;
  seen.push_back(&scope);
  const bool isDeclaredHere = !membersNamed(scope, name).empty();
  addOwn(scope, name, filter, found);
  for (const Scope* used : scope.usedNamespaces) {
    if (used->isInline || !isDeclaredHere) addFromNamespace(*used, name, filter, found, seen);
  }
}

Scope* namespaceIn(const Scope* outer, Name name) {
  if (outer == nullptr) return nullptr;
  const Entities& found = membersNamed(*outer, name);
  return found.empty() || found[0]->kind != EntityKind::Namespace ? nullptr : found[0]->scope;
}

LookupResult inSnippetNamespaces(Context& cx, Name name, Span span, LookupFilter filter) {
  const Scope* java = namespaceIn(cx.global, "java");
  for (Scope* scope : {namespaceIn(cx.global, "__rt"), namespaceIn(java, "lang"), namespaceIn(cx.global, "std")}) {
    if (scope == nullptr) continue;
    if (LookupResult found = lookUpIn(cx, *scope, name, span, filter); !found.isEmpty()) return found;
  }
  return {};
}

struct Associated {
  std::vector<const Scope*> namespaces;
  std::vector<const Class*> classes;
  std::vector<const Type*> seen;

  void addHome(const Entity& entity) {
    const Scope* scope = enclosingNamespace(entity.home);
    if (!contains(namespaces, scope)) namespaces.push_back(scope);
    if (entity.owner() != nullptr && !contains(classes, entity.owner())) classes.push_back(entity.owner());
  }

  void addClass(const Class& record) {
    addHome(record);
    if (!contains(classes, &record)) classes.push_back(&record);
    for (const Base& base : record.bases) addClass(*base.record);
  }

  void add(Context& cx, const Type* type, bool isOutermost) {
    if (type == nullptr || contains(seen, type)) return;
    seen.push_back(type);
    add(cx, type->target, false);
    for (const Type* parameter : type->parameters) add(cx, parameter, false);
    if (type->isEnum()) addHome(*type->enumeration);
    if (!type->isClass()) return;
    if (isOutermost) complete(cx, *type->record);
    addClass(*type->record);
    for (const TemplateArgument& argument : flatten(type->record->arguments)) add(cx, argument.type, false);
  }
};

}  // namespace

Functions LookupResult::functions() const {
  Functions functions;
  for (Entity* entity : entities) {
    if (auto* function = entity->as<Function>()) functions.push_back(function);
  }
  return functions;
}

void addMember(Scope& scope, Name name, Entity& entity) {
  if (!name.empty()) scope.members[name].push_back(&entity);
}

void declareName(Scope& scope, Entity& entity) {
  Entities rivals = membersNamed(scope, entity.name);
  for (const Scope* inner = &scope; rivals.empty() && inner->kind == ScopeKind::Block; inner = inner->parent) {
    if (!inner->extendsParent && inner->parent->kind != ScopeKind::Function) break;
    rivals = membersNamed(*inner->parent, entity.name);
  }
  const auto isTag = [](const Entity& one) { return one.kind == EntityKind::Class || one.kind == EntityKind::Enum; };
  for (Entity* rival : rivals) {
    if (meanTheSame(entity, *rival) && entity.kind != EntityKind::Function) return;
    if (meanTheSame(entity, *rival)) break;
    if ((isTag(*rival) && !namesTypeOrScope(entity)) || (isTag(entity) && !namesTypeOrScope(*rival))) continue;
    failWithNote("redefinition", entity.span, quote(entity.name) + " is already declared in this scope.", rival->span,
                 "The first one is here.");
  }
  addMember(scope, entity.name, entity);
}

const Entities& membersNamed(const Scope& scope, Name name) {
  static const Entities kNone;
  if (scope.members.empty()) return kNone;
  const auto found = scope.members.find(name);
  return found == scope.members.end() ? kNone : found->second;
}

Scope* enclosingNamespace(Scope* scope) {
  while (scope->kind != ScopeKind::Namespace) scope = scope->parent;
  return scope;
}

Scope* enclosingOutsideClasses(Scope* scope) {
  while (scope->kind != ScopeKind::Namespace && scope->kind != ScopeKind::Block) scope = scope->parent;
  return scope;
}

bool isInSnippetBody(const Context& cx) {
  const Function* outermost = nullptr;
  for (const Scope* scope = cx.scope; cx.isSnippet && scope != nullptr; scope = scope->parent) {
    if (scope->function != nullptr) outermost = scope->function;
  }
  return outermost != nullptr && isMain(cx, *outermost);
}

bool yieldsToUser(const Context& cx, const Entity& entity) {
  return entity.isLibrary() && (cx.isSnippet || entity.home->name == "__c");
}

LookupResult lookUp(Context& cx, Name name, Span span, LookupFilter filter) {
  std::vector<Scope*> used;
  for (Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    if (scope->kind == ScopeKind::Class) {
      if (filter == LookupFilter::NonMember || (scope->record->isLambda && name.starts_with("operator"))) continue;
      Entities found = inClass(cx, *scope->record, name, span, filter, false);
      if (!found.empty()) return {std::move(found), scope->record};
      continue;
    }
    Entities found;
    addOwn(*scope, name, filter, found);
    addUsedNamespaces(*scope, used);
    if (scope->kind == ScopeKind::Namespace) {
      // The names of a used namespace appear in the nearest namespace that holds both it and this place.
      for (const Scope* other : used) {
        if (encloses(scope, other)) addOwn(*other, name, filter, found);
      }
      dropLaterDeclarations(cx, found, span);
    }
    if (!found.empty()) return {unambiguous(cx, std::move(found), name, span)};
  }
  return cx.isSnippet && span.isUser() ? inSnippetNamespaces(cx, name, span, filter) : LookupResult{};
}

LookupResult lookUpIn(Context& cx, Scope& scope, Name name, Span span, LookupFilter filter) {
  if (scope.kind == ScopeKind::Class) {
    if (scope.record->progress != Progress::Begun) requireComplete(cx, scope.record->type, span);
    return {inClass(cx, *scope.record, name, span, filter, true), scope.record};
  }
  Entities found;
  std::vector<const Scope*> seen;
  addFromNamespace(scope, name, filter, found, seen);
  return {unambiguous(cx, std::move(found), name, span)};
}

void addArgumentDependent(Context& cx, Name name, ValueSpan arguments, Functions& functions) {
  Associated associated;
  for (const Value& argument : arguments) associated.add(cx, argument.type, true);
  const auto add = [&](Entity* entity) {
    auto* function = entity->as<Function>();
    if (function != nullptr && !contains(functions, function)) functions.push_back(function);
  };
  for (const Scope* scope : associated.namespaces) {
    for (Entity* entity : membersNamed(*scope, name)) {
      const bool isTooLate = cx.bindingPoint && isDeclaredAfter(cx, *entity, *cx.bindingPoint);
      if (!isHidden(*entity) && !isTooLate) add(entity);
    }
  }
  for (const Class* record : associated.classes) {
    for (Entity* entity : record->friends) {
      if (entity->name == name && entity->owner() == nullptr) add(entity);
    }
  }
}

Entity* findInStd(Context& cx, Name name) {
  const Scope* scope = namespaceIn(cx.global, "std");
  return scope == nullptr || membersNamed(*scope, name).empty() ? nullptr : membersNamed(*scope, name)[0];
}

bool isStd(const Entity& entity, Name name) {
  return entity.name == name && entity.isLibrary() && entity.home->name == "std";
}

}  // namespace playground::semantics
