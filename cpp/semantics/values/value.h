// value.h: a checked expression, and the pieces of typed tree that it is made from.
#pragma once

#include <span>

#include "semantics/names/names.h"
#include "source/function_ref.h"

namespace playground::semantics {

enum class Category : std::uint8_t { Prvalue, Lvalue, Xvalue };

struct OverloadSet;
struct BracedList;

// `node` yields the value of a scalar prvalue and the address of anything else, but for a prvalue of class or array
// type: that one is an initializer, still to be told where to build.
struct Value {
  const Type* type = nullptr;  // never a reference. Null for an overload set or a list, which take one from their use
  ir::Node* node = nullptr;
  Span span{};
  Category category = Category::Prvalue;
  bool isZeroLiteral = false;
  bool isCount = false;
  bool isParenthesized = false;  // so that `decltype` asks about the expression, not the entity
  const OverloadSet* overloads = nullptr;
  const BracedList* list = nullptr;
  Entity* entity = nullptr;  // the variable or field that it plainly names

  [[nodiscard]] bool isPrvalue() const { return category == Category::Prvalue; }
  [[nodiscard]] bool isLvalue() const { return category == Category::Lvalue; }
  [[nodiscard]] bool isClass() const { return type != nullptr && type->isClass(); }
  [[nodiscard]] bool isNull() const { return isZeroLiteral || (type != nullptr && type->isNullPointer()); }
};
using Values = std::vector<Value>;
using ValueSpan = std::span<const Value>;

struct OverloadSet {
  Name name;
  Functions functions;
  std::optional<TemplateArguments> templateArguments{};
  std::optional<Value> object{};
  Class* namingClass = nullptr;
  bool isQualified = false;      // so that a virtual function is called directly
  bool isMemberAddress = false;  // `&Node::print`
};

struct BracedList {
  Values elements;
  std::vector<Name> designators{};
};

// ---- nodes.cpp

using Nodes = std::vector<ir::Node*>;

ir::Node* makeNode(Context& cx, ir::Op op, ir::Scalar scalar, Span span, Nodes operands = {});
inline ir::Node* statementNode(Context& cx, ir::Op op, Span span, Nodes operands = {}) {
  return makeNode(cx, op, ir::Scalar::None, span, std::move(operands));
}
inline ir::Node* addressNode(Context& cx, ir::Op op, Span span = {}, Nodes operands = {}) {
  return makeNode(cx, op, ir::Scalar::Pointer, span, std::move(operands));
}
ir::Node* constantNode(Context& cx, ir::Scalar scalar, std::int64_t number, Span span = {});
ir::Node* globalNode(Context& cx, const ir::Global* global, Span span = {});
ir::Node* offsetNode(Context& cx, ir::Node* address, std::int64_t offset, Name name = {}, Span span = {});
// `bound` is the first index that is out of range, or 0 if only the allocation tells.
ir::Node* indexNode(Context& cx, ir::Node* pointer, ir::Node* index, const Type* element, Span span = {},
                    std::int64_t bound = 0);
// How many `element`s fill the array at `address`, as an I64.
ir::Node* lengthNode(Context& cx, ir::Node* address, const Type* array, const Type* element);
ir::Node* sequenceNode(Context& cx, Nodes nodes, Span span = {});
ir::Node* initializeNode(Context& cx, ir::Node* address, const Type* type, ir::Node* initializer, Span span = {});
ir::Node* zeroNode(Context& cx, std::int64_t bytes, Span span);
ir::Node* copyNode(Context& cx, ir::Node* source, ir::Node* address, const Type* type, Span span, bool isAssignment);
// `makeInitializer` gets a node that yields the index. Null if that gives null.
ir::Node* repeatNode(Context& cx, ir::Node* count, const Type* element, Span span,
                     FunctionRef<ir::Node*(ir::Node*)> makeInitializer);
// Evaluates `value` once, first. `makeBody` gets a node that yields it, and may use that any number of times.
ir::Node* letNode(Context& cx, ir::Node* value, FunctionRef<ir::Node*(ir::Node*)> makeBody);
ir::Local* newLocal(Context& cx, ir::LocalKind kind, Name name, const Type* type, Span span);
ir::Global* newGlobal(Context& cx, std::string name, const Type* type, Span span);
const ir::Global* literalGlobal(Context& cx, const std::string& text);

// ---- constants.cpp: these build a node, or a Constant if their operands are.

ir::Node* convertNode(Context& cx, ir::Node* value, ir::Scalar scalar, Span span);
ir::Node* negateNode(Context& cx, ir::Node* value, Span span);
ir::Node* binaryNode(Context& cx, ir::Operator operation, ir::Node* left, ir::Node* right, Span span);
ir::Node* conditionalNode(Context& cx, ir::Node* condition, ir::Node* whenTrue, ir::Node* whenFalse, Span span);
// `what` begins a sentence: "A `case` value".
std::int64_t requireConstant(Context& cx, ir::Node* node, Span span, const char* what);
Value checkConstant(Context& cx, const ast::Expression& expression, const char* what);
// An I64, which is a Constant unless `mayVary`.
ir::Node* checkArrayLength(Context& cx, const ast::Expression& expression, bool mayVary = false);
[[noreturn]] void refuseVariableArray(Span span);
// Whether it has something that clang may work out before the run, though the playground cannot.
bool mayBeConstantInClang(const ir::Node& root);
bool checkConstantCondition(Context& cx, const ast::Expression& expression, const char* what);

// Fails if a constant is wanted, since `culprit` is known only in the run.
void rejectInConstant(const Context& cx, const Entity& culprit, Span span);

// ---- constant_calls.cpp

// Runs calls of constexpr functions over numbers. Gives a Constant, or else the node as it was.
// If a constant is `neededAt` some place, too much work is an error there; otherwise it is left to the run.
ir::Node* foldCalls(Context& cx, ir::Node* node, std::optional<Span> neededAt = {});

// ---- shapes.cpp

// Its fields are filled in by finishShapes, when all is known.
const ir::Shape* shapeOf(Context& cx, const Type* type);
void finishShapes(Context& cx);

// ---- values.cpp

inline Value prvalue(const Type* type, ir::Node* node, Span span) {
  return {.type = type->isScalar() ? type->plain : type, .node = node, .span = span};
}
inline Value lvalue(const Type* type, ir::Node* address, Span span) {
  return {.type = type, .node = address, .span = span, .category = Category::Lvalue};
}
inline Value moved(Value value) {
  if (value.isLvalue() && !value.type->isFunction()) value.category = Category::Xvalue;
  return value;
}
Value constantValue(Context& cx, const Type* type, std::int64_t number, Span span);
// What a call or a cast gives, whose type may be a reference.
Value resultValue(const Type* type, ir::Node* node, Span span);
// What the variable or field of this declared type at `address` stands for.
Value storedValue(Context& cx, const Type* type, ir::Node* address, Span span);
// As `std::declval`, for tentative checks: any expression of that declared type.
Value declval(Context& cx, const Type* type, Span span);

// Null if the set stands for more than one.
Function* onlyFunction(Context& cx, const OverloadSet& set);
// Fails for a list, or for a set of several functions.
Value typed(Context& cx, const Value& value);
// Reads a scalar, and turns an array or a function into a pointer. A class stays as it is.
Value decay(Context& cx, const Value& value);
// Gives a prvalue an address.
Value materialize(Context& cx, const Value& value, Name name = {});
ir::Node* discard(Context& cx, const Value& value);
// Of a glvalue. Access is the caller's to check.
Value asBase(Context& cx, const Value& object, Class& base);
ir::Node* shiftPointer(Context& cx, ir::Node* pointer, std::int64_t bytes, Span span);
ir::Node* stepToBase(Context& cx, ir::Node* pointer, const Base& base, Span span);
ir::Node* upcastNode(Context& cx, ir::Node* pointer, Class& derived, const Class& base, Span span);
ir::Node* convertNumber(Context& cx, const Value& value, const Type* type);
ir::Node* toCondition(Context& cx, const Value& value);
// The temporaries that live as long as a variable with this initializer does.
Nodes extendedTemporaries(ir::Node& initializer, const Type* type);
Phrase describe(const Value& value);

}  // namespace playground::semantics
