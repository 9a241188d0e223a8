// expressions.h: checking expressions.
#pragma once

#include "semantics/values/value.h"

namespace playground::semantics {

// ---- expressions.cpp

Value checkExpression(Context& cx, const ast::Expression& expression);
inline Value checkTyped(Context& cx, const ast::Expression& expression) {
  return typed(cx, checkExpression(cx, expression));
}
// Expands packs.
Values checkArguments(Context& cx, const ast::Expressions& expressions);
Value textValue(Context& cx, const std::string& text, Span span);

// ---- members.cpp: names, with and without an object

Value namedValue(Context& cx, const LookupResult& found, const ast::QualifiedName& name, Span span);
Value entityValue(Context& cx, Entity& entity, Span span);
Value functionValue(Context& cx, Function& function, Span span);
Value thisValue(Context& cx, Span span);
// The object of the running member function. In a lambda, that is the lambda itself.
Value ownObject(Context& cx, Span span = {});
// The object that `this` points to as the user sees it, through any lambda.
std::optional<Value> enclosingObject(Context& cx, Span span);
// The object that a member of `record` means when it is named alone, if there is one.
std::optional<Value> implicitObject(Context& cx, Class& record, Span span);
Value fieldValue(Context& cx, const Value& object, Field& field, Span span, Class* namingClass = nullptr);
// What is left of the dot, after following any `->`.
Value objectOf(Context& cx, const Value& written, const ast::Member& member);
Value checkMember(Context& cx, const ast::Member& member, Span span);

// ---- function_names.cpp

// `__func__` and its kin.
inline bool isFunctionName(Name name) {
  return name == "__func__" || name == "__FUNCTION__" || name == "__PRETTY_FUNCTION__";
}
std::optional<Value> functionName(Context& cx, Name identifier, Span span);

// ---- calls.cpp

Value checkCall(Context& cx, const ast::Call& call, Span span);
Value callValue(Context& cx, const Value& callee, ValueSpan arguments, Span span);
// By name, as a range-for does: a member of `object`, or a function found through its arguments.
Value callMember(Context& cx, const Value& object, Name name, Span span,
                 std::optional<TemplateArguments> templateArguments = {});
Value callAssociated(Context& cx, Name name, const Value& argument, Span span,
                     std::optional<TemplateArguments> templateArguments = {});
// Calls a function that has been chosen.
Value buildCall(Context& cx, Function& function, const Value* object, ValueSpan arguments, Span span,
                bool isQualified = false);
// A Call whose first operand, if any, is `self`.
ir::Node* callNode(Context& cx, Function& function, ir::Node* self, ValueSpan arguments, Span span);
// The same, handing on the running function's own parameters without copying any.
ir::Node* forwardingCall(Context& cx, Function& function, ir::Node* self, ValueSpan parameters);

// ---- member_pointers.cpp

// Of `M C::*`, which is a class of the library's.
struct MemberPointer {
  const Type* member;
  Class* owner;
  bool isConst;  // of a member function
};
std::optional<MemberPointer> asMemberPointer(const Type* type);
// `&Node::next`. Nothing if the name is not that of a member which needs an object.
std::optional<Value> addressOfMember(Context& cx, const ast::QualifiedName& name, Span span);
// Settles `&Node::print` on the overload that `type` asks for. Any other value stays as it is.
Value withChosenMember(Context& cx, const Value& value, const Type* type);
// `op` is ".*" or "->*". The first is for fields, and the second for functions.
Value applyMemberPointer(Context& cx, Name op, const Value& object, const Value& pointer, Span span);
Value callMemberPointer(Context& cx, Name op, const Value& object, const Value& pointer, ValueSpan arguments,
                        Span span);
// Calls a function pointer, handing it `self` first if that is given.
Value callIndirect(Context& cx, const Type* type, ir::Node* pointer, ir::Node* self, ValueSpan arguments, Span span);

// ---- three_way.cpp

Value builtinThreeWay(Context& cx, const Value& left, const Value& right, Span span);
// The body of a defaulted `<=>`, from the pairs of parts to compare.
void writeThreeWay(Context& cx, const std::vector<std::pair<Value, Value>>& parts, Nodes& code);

// ---- operators.cpp: overloaded if they can be, else built in

Value applyUnary(Context& cx, Name op, const Value& operand, bool isPostfix, Span span);
// Also "[]".
Value applyBinary(Context& cx, Name op, const Value& left, const Value& right, Span span);
std::optional<Value> applyOverloaded(Context& cx, Name op, ValueSpan operands, Span span);
// A class's one implicit conversion to a scalar; anything else as it is. `other` helps to choose among several.
Value asScalar(Context& cx, const Value& value, const Value* other = nullptr);

// ---- builtin_operators.cpp

Value builtinUnary(Context& cx, Name op, const Value& operand, bool isPostfix, Span span);
Value builtinBinary(Context& cx, Name op, const Value& left, const Value& right, Span span);
// Of two prvalues; null if there is none.
const Type* commonPointerType(Context& cx, const Value& left, const Value& right);
[[noreturn]] void failOperands(Context& cx, Name op, const Value& left, const Value& right, Span span);

// ---- assignments.cpp

bool isAssignmentOperator(Name op);
Value builtinAssignment(Context& cx, Name op, const Value& left, const Value& right, Span span);
Value builtinIncrement(Context& cx, Name op, const Value& operand, bool isPostfix, Span span);
std::optional<ir::Operator> operatorNamed(Name op);
bool acceptsNumbers(ir::Operator operation, const Type* left, const Type* right);

// ---- conditional.cpp

Value checkConditional(Context& cx, const ast::Conditional& conditional, Span span);

// ---- casts.cpp

Value applyCast(Context& cx, ast::CastKind kind, const Type* type, const Value& operand, Span span);
Value construct(Context& cx, const Type* type, ast::InitializerStyle style, ValueSpan arguments, Span span);

// ---- allocation.cpp

Value checkNew(Context& cx, const ast::New& expression, Span span);
Value checkDelete(Context& cx, const ast::Delete& expression, Span span);
ir::Node* destroyNode(Context& cx, ir::Node* address, const Type* type, Span span);
// `object.~T()`
Value callDestructor(Context& cx, const Value& object, const ast::QualifiedName& name, Span span);

// ---- allocation_functions.cpp: `new` and `delete` in a program that has its own `operator new` or `operator delete`

inline bool isAllocationFunction(Name name) {
  return name.starts_with("operator new") || name.starts_with("operator delete");
}
// Notes in `cx` which of them the program has.
void findAllocationFunctions(Context& cx, const ast::Declarations& declarations, bool isInClass = false);
// `count` is null for a single object. Both give null where the machine's own New or Delete will do.
ir::Node* newThroughFunction(Context& cx, const ast::New& written, const Type* type, ir::Node* count,
                             ir::Node* initializer, Span span);
ir::Node* deleteThroughFunction(Context& cx, const ast::Delete& written, const Type* type, ir::Node* pointer,
                                Span span);
void addDeletingMember(Context& cx, Class& record);
void writeDeletingMember(Context& cx, Nodes& code);

// ---- lambdas.cpp

Value checkLambda(Context& cx, const ast::Lambda& lambda, Span span);
// The body of a function that the compiler adds to a lambda without captures.
void writeLambdaHelper(Context& cx, Nodes& code);

// ---- type_queries.cpp

Value checkTypeQuery(Context& cx, const ast::TypeQuery& query, Span span);
Value checkTypeTrait(Context& cx, const ast::TypeTrait& trait, Span span);
const Type* decltypeOf(Context& cx, const Value& written);

// ---- type_info.cpp

const ir::Global* typeInfoOf(Context& cx, const Type* type);

// ---- statements.cpp

Value checkStatementExpression(Context& cx, const ast::StatementExpression& expression, Span span);

// ---- exceptions.cpp

Value checkThrow(Context& cx, const ast::Throw& expression, Span span);

}  // namespace playground::semantics
