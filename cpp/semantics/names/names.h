// names.h: from a name or a written type to what it means.
#pragma once

#include <functional>
#include <span>

#include "semantics/context.h"
#include "semantics/messages/wording.h"

namespace playground::semantics {

// One entity, or any number of functions.
struct LookupResult {
  Entities entities{};
  Class* namingClass = nullptr;

  [[nodiscard]] bool isEmpty() const { return entities.empty(); }
  [[nodiscard]] Entity& first() const { return *entities.front(); }
  [[nodiscard]] Functions functions() const;
};

enum class LookupFilter : std::uint8_t { Anything, TypeOrScope, NonMember };

// ---- lookup.cpp

void addMember(Scope& scope, Name name, Entity& entity);
// The same, but it is an error if the name is taken.
void declareName(Scope& scope, Entity& entity);
// What `scope` itself declares under that name.
const Entities& membersNamed(const Scope& scope, Name name);
Scope* enclosingNamespace(Scope* scope);
// Where a class goes that is first named in `struct Node* next`.
Scope* enclosingOutsideClasses(Scope* scope);
bool isInSnippetBody(const Context& cx);
// Whether the user's own declaration hides this one, where the two would otherwise clash.
bool yieldsToUser(const Context& cx, const Entity& entity);

LookupResult lookUp(Context& cx, Name name, Span span, LookupFilter filter = LookupFilter::Anything);
LookupResult lookUpIn(Context& cx, Scope& scope, Name name, Span span, LookupFilter filter = LookupFilter::Anything);
void addArgumentDependent(Context& cx, Name name, std::span<const Value> arguments, Functions& functions);
// Null if the library has no such name, or its header is not included.
Entity* findInStd(Context& cx, Name name);
bool isStd(const Entity& entity, Name name);

// ---- qualified_names.cpp

// The scope that all parts but the last name; null for an unqualified name.
Scope* qualifierOf(Context& cx, const ast::QualifiedName& name);
// The same, for the name that a definition outside a class gives, which may go through private classes.
Scope* homeOfDefinition(Context& cx, const ast::QualifiedName& name);
// The scope that the first `count` parts name.
Scope* scopeOfParts(Context& cx, const ast::QualifiedName& name, std::size_t count);
// May find nothing.
LookupResult lookUpName(Context& cx, const ast::QualifiedName& name, LookupFilter filter = LookupFilter::Anything);
// Checks access, and applies template arguments to all but functions.
void settleName(Context& cx, LookupResult& found, const ast::NamePart& part);
LookupResult resolveName(Context& cx, const ast::QualifiedName& name, LookupFilter filter = LookupFilter::Anything);
void refuseIfUnsupported(const Entity& entity, Span span);

// ---- unknown_names.cpp

[[noreturn]] void failUnknown(Context& cx, Scope* qualifier, const ast::NamePart& part, bool wantsType = false);

// ---- access.cpp

using BasePath = std::vector<std::pair<Class*, const Base*>>;  // each step: a class and one of its direct bases

bool derivesFrom(Context& cx, Class& derived, const Class& base);  // a class does not derive from itself
// Empty if there is none. Fails if there are two.
BasePath pathToBase(Class& derived, const Class& base, Span span);
int distanceToBase(const Class& derived, const Class& base);
// How many an object has.
int countBases(const Class& derived, const Class& base);
// Fails if the way leads through a virtual base.
std::int64_t offsetOfBase(Class& derived, const Class& base, Span span);
void checkBaseAccess(Context& cx, Class& derived, const Class& base, Span span);
void checkAccess(Context& cx, Entity& member, Class* namingClass, Span span);

// ---- type_resolution.cpp

// `placeholder` is what `auto` stands for.
const Type* resolveType(Context& cx, const ast::Type& type, const Type* placeholder = nullptr);
// The same, but the lengths of an array need not be constants. They are added to `lengths`, outermost first.
const Type* resolveWithLengths(Context& cx, const ast::Type& type, std::vector<ir::Node*>& lengths);
const Type* arrayTypeOf(Context& cx, const Type* element, std::int64_t length, Span span);
// Instantiates a class if need be.
bool isComplete(Context& cx, const Type* type);
void requireComplete(Context& cx, const Type* type, Span span);
// Whether any name in it passes the test. Where that is hard to tell, yes.
using NameTest = std::function<bool(Name)>;
bool mentions(const ast::Type& type, const NameTest& test);
bool mentions(const ast::TemplateArgument& argument, const NameTest& test);

}  // namespace playground::semantics
