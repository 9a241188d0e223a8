// classes.h: a class from its definition to its layout, its tables and the members that the compiler writes.
#pragma once

#include "semantics/values/value.h"

namespace playground::semantics {

// ---- classes.cpp

Class& newClass(Context& cx, Name name, Span span, Scope* home, int depth = 0);
void declareClass(Context& cx, const Source& source);
void declareField(Context& cx, const ast::Declaration& declaration);
void addMethod(Class& record, Function& function);
// Defines it now if it has a definition. Returns whether it is complete.
bool complete(Context& cx, Class& record);
// What follows once all members are declared.
void closeClass(Context& cx, Class& record);

// ---- layout.cpp

void choosePrimaryBase(Class& record);
void layOut(Class& record);

// An object, or one of its bases.
struct Subobject {
  Class* record;
  std::int64_t offset;

  bool operator==(const Subobject&) const = default;
};

// `base` is one of the bases of `derived`, which lies within a `whole`.
Subobject locate(const Class& whole, Subobject derived, const Base& base);

// ---- virtuals.cpp

void assignSlots(Context& cx, Class& record);
// Once it is laid out: each virtual function has one, and the class is abstract if any is pure.
void checkFinalOverriders(Context& cx, Class& record);
// Statements that point the table pointers of `this` at the class's own tables.
void storeTablePointers(Context& cx, Class& record, Nodes& code);

// ---- special_members.cpp

void addImplicitMembers(Context& cx, Class& record);
// A member that the compiler declares; it is not yet in the class.
Function& newMember(Context& cx, Class& record, Name name, Purpose purpose, const std::vector<const Type*>& parameters);
bool isDeleted(Context& cx, Function& function);
bool isTrivial(Context& cx, Function& function);
// `source` is its first argument.
void requireNotDeleted(Context& cx, Function& function, Span span, const Value* source = nullptr);
bool needsDestruction(const Type* type);
// Something will destroy an object of this type.
void useDestructor(Context& cx, const Type* type, Span span);
Function& inheritConstructor(Context& cx, Class& record, Function& inherited);

// ---- memberwise.cpp: each adds statements for `cx.function`

void initializeMembers(Context& cx, const std::vector<ast::MemberInitializer>& written, Span span, Nodes& code);
void destroyMembers(Context& cx, Nodes& code);
void writeDefaultedBody(Context& cx, Nodes& code);
// Checks a field's own initializer, for the object being built.
ir::Node* defaultMemberInitializer(Context& cx, Field& field);

}  // namespace playground::semantics
