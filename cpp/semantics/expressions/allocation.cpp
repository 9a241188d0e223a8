// `new`, `delete` and calls of a destructor.
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

using Style = ast::InitializerStyle;

// `count` is null for a single object.
ir::Node* allocate(Context& cx, const ast::New& written, const Type* type, ir::Node* count, ir::Node* initializer,
                   Span span) {
  if (ir::Node* node = newThroughFunction(cx, written, type, count, initializer, span)) return node;
  ir::Node* node = addressNode(cx, ir::Op::New, span, {count, initializer});
  std::erase(node->operands, nullptr);
  node->shape = shapeOf(cx, type);
  node->isArray = count != nullptr;
  return node;
}

ir::Node* initializeNewArray(Context& cx, const Type* element, ir::Node* count, Style style, ValueSpan arguments,
                             Span span) {
  if (style == Style::None)
    return repeatNode(cx, count, element, span, [&](ir::Node*) { return defaultInitialize(cx, element, span); });
  const BracedList list =
      style == Style::Braces ? *arguments[0].list : BracedList{Values(arguments.begin(), arguments.end())};
  if (list.elements.size() == 1 && count->op == ir::Op::Constant &&
      isTextFor(cx.types.arrayOf(element, count->number), list.elements[0])) {
    return textInitializer(cx, cx.types.arrayOf(element, count->number), list.elements[0]);
  }
  if (list.elements.empty() && style == Style::Parentheses && element->isClass()) {
    return repeatNode(cx, count, element, span, [&](ir::Node*) { return valueInitialize(cx, element, span); });
  }
  return initializeElements(cx, element, count, list, span);
}

Value newArray(Context& cx, const ast::New& written, const Type* element, ir::Node* count, ValueSpan arguments,
               Span span) {
  requireObjectType(cx, arrayTypeOf(cx, element, 1, span)->target, span);
  useDestructor(cx, element, span);
  const auto build = [&](ir::Node* length) {
    return allocate(cx, written, element, length,
                    initializeNewArray(cx, element, length, written.initializer.style, arguments, span), span);
  };
  if (count->op == ir::Op::Constant && count->number < 0)
    fail("invalid", count->span, "An array's length cannot be negative.");
  return prvalue(cx.types.pointerTo(element), count->op == ir::Op::Constant ? build(count) : letNode(cx, count, build),
                 span);
}

Value nothingFrom(Context& cx, ir::Node* node, Span span) { return prvalue(cx.types.nothing(), node, span); }

}  // namespace

Value checkNew(Context& cx, const ast::New& written, Span span) {
  cx.effects = {.runsCode = true, .mayThrow = true};
  const auto* array = std::get_if<ast::ArrayType>(&written.type->form);
  if (array != nullptr && array->length != nullptr) {
    const Type* element = resolveType(cx, *array->element);
    const Value length = decay(cx, asScalar(cx, checkExpression(cx, *array->length)));
    if (!length.type->actsAsInteger()) failConversion(cx, length, cx.types.size());
    return newArray(cx, written, element, convertNumber(cx, length, cx.types.difference()),
                    checkArguments(cx, written.initializer.arguments), span);
  }
  const Values arguments = checkArguments(cx, written.initializer.arguments);
  const Type* type = declaredType(cx, *written.type, written.initializer.style, arguments);
  if (type->isReference()) fail("invalid", span, "`new` cannot make a reference.");
  requireObjectType(cx, type, span);
  if (type->isArray())
    return newArray(cx, written, type->target, constantNode(cx, ir::Scalar::I64, type->length), arguments, span);
  return prvalue(
      cx.types.pointerTo(type),
      allocate(cx, written, type, nullptr, initialize(cx, type, written.initializer.style, arguments, span), span),
      span);
}

Value checkDelete(Context& cx, const ast::Delete& written, Span span) {
  const Value pointer = decay(cx, asScalar(cx, checkExpression(cx, *written.operand)));
  if (!pointer.type->isPointer() || pointer.type->target->isFunction()) {
    const bool isSmart = hasMember(cx, pointer.type, "operator->") && !hasMember(cx, pointer.type, "operator++");
    fail("type-mismatch", pointer.span,
         "`delete` needs a plain pointer, and this is " + quote(pointer.type->plain) + ".",
         isSmart ? "A smart pointer deletes its object by itself. To let go of it early, assign `nullptr`." : "");
  }
  // The destructor of a class that is not yet defined is silently left out.
  const Type* type = isComplete(cx, pointer.type->target) ? pointer.type->target : cx.types.nothing();
  useDestructor(cx, type, span);
  const Function* destructor = type->isClass() ? type->record->destructor : nullptr;
  const bool isVirtual = destructor != nullptr && destructor->isVirtual() && !written.isArray;
  if (ir::Node* node = deleteThroughFunction(cx, written, type, pointer.node, span)) return nothingFrom(cx, node, span);
  ir::Node* node = statementNode(cx, ir::Op::Delete, span, {pointer.node});
  // Another unit may define the class, and its own shape would then have the destructor.
  node->shape =
      type->isVoid() && pointer.type->target->isClass()
          ? cx.arena.make(ir::Shape{.kind = ir::ShapeKind::Class, .name = nameOf(pointer.type->target->plain)})
          : shapeOf(cx, type);
  node->isArray = written.isArray;
  node->isVirtual = isVirtual;
  if (isVirtual) node->number = destructor->slot;
  return nothingFrom(cx, node, span);
}

ir::Node* destroyNode(Context& cx, ir::Node* address, const Type* type, Span span) {
  useDestructor(cx, type, span);
  ir::Node* node = statementNode(cx, ir::Op::Destroy, span, {address});
  node->shape = shapeOf(cx, type);
  return node;
}

Value callDestructor(Context& cx, const Value& object, const ast::QualifiedName& name, Span span) {
  requireComplete(cx, object.type, span);
  const Name named = name.parts.back().identifier.substr(1);
  Class* record = object.type->record;
  LookupResult found =
      record != nullptr ? lookUpIn(cx, *record->scope, named, name.span, LookupFilter::TypeOrScope) : LookupResult{};
  if (found.isEmpty()) found = lookUp(cx, named, name.span, LookupFilter::TypeOrScope);
  if (found.isEmpty()) failUnknown(cx, nullptr, {named, name.span});
  const Type* type = found.first().isType() ? found.first().type : object.type;
  const bool isQualified = name.parts.size() > 1;
  const bool isWholeObject = object.entity != nullptr && !object.entity->type->isReference();
  if (isQualified ? !isReferenceRelated(cx, type, object.type) : type->plain != object.type->plain) {
    fail("invalid", name.span, "This object is " + quote(object.type->plain) + ", not " + quote(type) + ".");
  }
  if (record != nullptr && record->destructor->isVirtual() && !isQualified && !isWholeObject) {
    checkAccess(cx, *record->destructor, record, span);
    return buildCall(cx, *record->destructor, &object, {}, span);
  }
  return nothingFrom(
      cx,
      destroyNode(cx, (record != nullptr ? asBase(cx, object, *type->record) : materialize(cx, object)).node, type,
                  span),
      span);
}

}  // namespace playground::semantics
