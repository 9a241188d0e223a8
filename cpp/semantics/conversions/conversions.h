// conversions.h: how well a value fits a type, and the code that makes one from the other.
#pragma once

#include "semantics/values/value.h"

namespace playground::semantics {

// ---- ranking.cpp: builds nothing

enum class Rank : std::uint8_t { Exact, Promotion, Conversion, User, Ellipsis, None };

struct Conversion {
  Rank rank = Rank::None;
  Rank afterUser = Rank::Exact;  // the remaining fields describe this part too
  Function* user = nullptr;      // null if ambiguous, or for a list
  const Type* referent = nullptr;
  int baseDistance = 0;
  bool bindsRvalueReference = false;
  bool ignoresReferenceKind = false;  // the object of a member without a ref-qualifier
  bool addsConst = false;             // below a pointer
  bool isPointerToBool = false;
  bool makesInitializerList = false;
  bool isIrrelevant = false;  // the object of a static member

  explicit operator bool() const { return rank != Rank::None; }
};

Conversion rankConversion(Context& cx, const Value& from, const Type* to, bool allowsUser = true);
// Negative if the first is better, positive if the second is.
int compareConversions(const Conversion& first, const Conversion& second);
// The conversion function through which a reference would bind without a temporary, if any.
Function* conversionToReferent(Context& cx, const Value& from, const Type* reference);
// The same type or a base, whatever their const.
bool isReferenceRelated(Context& cx, const Type* referent, const Type* actual);
// Whether the pointees differ only by const added safely.
bool onlyAddsConst(const Type* fromTarget, const Type* toTarget);
// The function in the set that has this type, or the one that it points or refers to.
Function* matchOverload(Context& cx, const OverloadSet& set, const Type* to);

// ---- initialization.cpp
//
// Each returns the value of a scalar, the address for a reference, or the initializer of a class or an array.

ir::Node* copyInitialize(Context& cx, const Type* type, const Value& value);
ir::Node* directInitialize(Context& cx, const Type* type, ValueSpan arguments, Span span);
// Null if that leaves it as it is.
ir::Node* defaultInitialize(Context& cx, const Type* type, Span span);
ir::Node* valueInitialize(Context& cx, const Type* type, Span span);
ir::Node* initialize(Context& cx, const Type* type, ast::InitializerStyle style, ValueSpan arguments, Span span);
// A base is built by its derived class, which may reach protected constructors.
ir::Node* initializeBase(Context& cx, Class& base, ast::InitializerStyle style, ValueSpan arguments, Span span);
ir::Node* callConstructor(Context& cx, Class& record, Function& constructor, ValueSpan arguments, Span span);

// ---- references.cpp

ir::Node* bindReference(Context& cx, const Type* type, const Value& value);

// ---- conversion_errors.cpp

[[noreturn]] void failConversion(Context& cx, const Value& value, const Type* type);

// ---- list_initialization.cpp

// The T of initializer_list<T>, or null.
const Type* listElementOf(const Type* type);
const Type* initializerListOf(Context& cx, const Type* element, Span span);
Conversion rankList(Context& cx, const Value& list, const Type* to, bool allowsUser);
ir::Node* listInitialize(Context& cx, const Type* type, const Value& list, bool isDirect);

// ---- aggregates.cpp

// With `isBraced`, inner braces may be left out and narrowing is an error.
ir::Node* initializeAggregate(Context& cx, const Type* type, const BracedList& list, Span span, bool isBraced);
// For `new T[n]{...}`, whose length is known only in the run.
ir::Node* initializeElements(Context& cx, const Type* element, ir::Node* count, const BracedList& list, Span span);
// Adds the building of one part, at `address`, and its undoing if a later part throws.
void addPart(Context& cx, ir::Node* address, const Type* type, ir::Node* initializer, Span span, Nodes& parts);
ir::Node* textInitializer(Context& cx, const Type* array, const Value& text);
std::int64_t countElements(Context& cx, const Type* element, const Value& initializer);
bool isTextFor(const Type* array, const Value& value);
void rejectNarrowing(Context& cx, const Value& value, const Type* type);

}  // namespace playground::semantics
