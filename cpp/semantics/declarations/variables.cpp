// Local variables, and what all variables have in common.
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

ir::Node* declareVariableArray(Context& cx, Variable& variable, const Nodes& lengths, ast::InitializerStyle style,
                               Span span) {
  const Type* rows = variable.type;
  for (const ir::Node* length : lengths) {
    if (style != ast::InitializerStyle::None && length->op != ir::Op::Constant && !mayBeConstantInClang(*length)) {
      fail("invalid", span,
           "The length of " + quote(variable) + " is not a constant, so it cannot be given values here.",
           "GCC lets that pass, but clang does not. Set the elements in a loop, or use a `std::vector`.");
    }
    rows = rows->target;
  }
  if (style != ast::InitializerStyle::None || rows->isVariableArray()) refuseVariableArray(span);
  const Type* element = rows->innermostElement();
  ir::Node* count = lengthNode(cx, addressNode(cx, ir::Op::Destination), variable.type, element);
  ir::Node* initializer = repeatNode(cx, count, element, variable.span,
                                     [&](ir::Node*) { return defaultInitialize(cx, element, variable.span); });
  ir::Node* node = declareNode(cx, variable, initializer, span);
  for (ir::Node* length : lengths) node->operands.push_back(length);
  node->number = std::ssize(lengths);
  node->isGuarded = true;
  return node;
}

}  // namespace

void requireObjectType(Context& cx, const Type* type, Span span) {
  if (type->isReference()) return;
  requireComplete(cx, type, span);
  if (type->isVariableArray()) refuseVariableArray(span);
  if (sizeOf(type) > static_cast<std::int64_t>(kMaxMemoryBytes)) {
    fail("limit", span,
         quote(type) + " is larger than the playground's memory limit of " +
             std::to_string(kMaxMemoryBytes / kMebibyte) + " MiB.");
  }
  const Class* record = type->innermostElement()->record;
  if (record == nullptr || record->pureFunction == nullptr) return;
  failWithNote("abstract-class", span, quote(*record) + " is abstract, so no object of just that class can be made.",
               record->pureFunction->span, quote(*record->pureFunction) + " is pure virtual, and is not overridden.");
}

const Type* typeOfVariable(Context& cx, const ast::Declaration& declaration, ValueSpan arguments) {
  const auto& written = std::get<ast::Variable>(declaration.form);
  return cx.types.constIf(declaration.specifiers.isConstexpr,
                          declaredType(cx, *written.type, written.initializer.style, arguments));
}

const char* constantRequirement(const Context& cx, const ast::Declaration& declaration) {
  if (declaration.specifiers.isConstexpr) return "A `constexpr` variable";
  const bool isInClass = cx.scope->record != nullptr && declaration.specifiers.isStatic;
  return isInClass && !declaration.specifiers.isInline ? "A static member that gets its value in its class" : nullptr;
}

ir::Node* noteConstant(Context& cx, Variable& variable, ir::Node* initializer) {
  if (!variable.type->isConst || !variable.type->isScalar()) return initializer;
  initializer = foldCalls(cx, initializer);
  if (initializer->op == ir::Op::Constant) variable.constant = initializer;
  return initializer;
}

std::int64_t alignmentAsked(Context& cx, const ast::Declaration& declaration) {
  constexpr std::int64_t kAlignmentOfNew = 16;
  if (declaration.alignment == nullptr) return 1;
  const std::int64_t alignment = checkConstant(cx, *declaration.alignment, "An alignment").node->number;
  if (alignment < 1 || (alignment & (alignment - 1)) != 0)
    fail("invalid", declaration.alignment->span, "An alignment must be a power of two.");
  if (alignment > kAlignmentOfNew) refuse(declaration.alignment->span, "an alignment of more than 16");
  return alignment;
}

Variable& addLocal(Context& cx, Name name, Span span, const Type* type, ir::LocalKind kind) {
  auto* variable = newEntity<Variable>(cx, name, span, cx.scope);
  variable->type = type;
  variable->function = cx.function;
  variable->local = newLocal(cx, kind, name, type, span);
  return *variable;
}

ir::Node* declareNode(Context& cx, Variable& variable, ir::Node* initializer, Span span) {
  useDestructor(cx, variable.type, variable.span);
  ir::Node* node = statementNode(cx, ir::Op::Declare, span);
  node->local = variable.local;
  node->isGuarded = initializer != nullptr || needsDestruction(variable.type);
  if (initializer == nullptr) return node;
  for (ir::Node* temporary : extendedTemporaries(*initializer, variable.type)) temporary->isExtended = true;
  node->operands = {noteConstant(cx, variable, initializer)};
  return node;
}

Variable& declareLocal(Context& cx, const ast::Declaration& declaration, Nodes& code, const Value* source) {
  alignmentAsked(cx, declaration);
  if (declaration.specifiers.isStatic) return declareStaticLocal(cx, declaration, code);
  if (declaration.specifiers.isExtern) refuse(declaration.span, "`extern` inside a function");
  const auto& written = std::get<ast::Variable>(declaration.form);
  const ScopedValue wanted(cx.constantWanted, constantRequirement(cx, declaration));
  const bool isNamed = written.bindings.empty();
  const Name name = isNamed ? written.name.parts.back().identifier : Name{};
  const Span span = isNamed ? written.name.span : declaration.span;
  const ast::InitializerStyle style = source != nullptr ? ast::InitializerStyle::Equals : written.initializer.style;
  const auto checkInitializer = [&] {
    return source != nullptr ? Values{*source} : checkArguments(cx, written.initializer.arguments);
  };

  // The name is in scope in its own initializer, unless that is what gives it its type.
  Nodes lengths;
  const Type* type = needsDeduction(cx, *written.type) ? nullptr : resolveWithLengths(cx, *written.type, lengths);
  const bool isDeduced = type == nullptr || type->length == kUnknownLength;
  Values arguments;
  if (isDeduced) {
    arguments = checkInitializer();
    const bool copiesArray = !isNamed && arguments.size() == 1 && arguments[0].type != nullptr &&
                             arguments[0].type->isArray() && std::holds_alternative<ast::AutoType>(written.type->form);
    if (copiesArray) refuse(span, "structured bindings that copy an array");
    type = declaredType(cx, *written.type, style, arguments);
  }
  type = cx.types.constIf(declaration.specifiers.isConstexpr, type);
  // An array of any size may be declared: the run finds that the stack cannot hold it.
  if (type->isArray()) requireComplete(cx, type, span);
  requireObjectType(cx, type->innermostElement(), span);
  Variable& variable = addLocal(cx, name, span, type, isNamed ? ir::LocalKind::Variable : ir::LocalKind::Hidden);
  declareName(*cx.scope, variable);
  if (!isDeduced) arguments = checkInitializer();

  const Span site = style == ast::InitializerStyle::None
                        ? span
                        : Span{span.file, span.begin, std::max(span.end, declaration.span.end)};
  code.push_back(type->isVariableArray()
                     ? declareVariableArray(cx, variable, lengths, style, declaration.span)
                     : declareNode(cx, variable, initialize(cx, type, style, arguments, site), declaration.span));
  if (!isNamed) declareBindings(cx, written.bindings, variable, code);
  return variable;
}

Value declareHidden(Context& cx, const Type* type, const Value& value, Nodes& code, Span span) {
  Variable& variable = addLocal(cx, {}, {}, type, ir::LocalKind::Hidden);
  code.push_back(declareNode(cx, variable, copyInitialize(cx, type, value), span));
  return variableValue(cx, variable, value.span);
}

Value variableValue(Context& cx, Variable& variable, Span span) {
  if (variable.local == nullptr) return staticValue(cx, variable, span);
  if (variable.function != cx.function && variable.function != nullptr && cx.isEvaluated) {
    if (variable.constant != nullptr) return constantValue(cx, variable.type, variable.constant->number, span);
    const std::string name(variable.name);
    fail("not-captured", span, quote(name) + " belongs to the enclosing function, so it cannot be used here.",
         isInLambda(cx) ? "Capture it: `[" + name + "]` keeps a copy, and `[&" + name + "]` refers to it." : "");
  }
  ir::Node* address = addressNode(cx, ir::Op::LocalAddress, span);
  address->local = variable.local;
  Value value = storedValue(cx, variable.type, address, span);
  value.entity = &variable;
  return value;
}

}  // namespace playground::semantics
