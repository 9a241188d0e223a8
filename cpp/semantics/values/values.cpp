// Moving a value between categories: reading it, giving it an address, dropping it.
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

using ir::Op;

void gatherFromInitializer(ir::Node& node, Nodes& temporaries);

void gatherFromAddress(ir::Node& start, Nodes& temporaries) {
  ir::Node* node = &start;
  while (node->op == Op::Offset || node->op == Op::BaseCast || node->op == Op::Index || node->op == Op::Downcast)
    node = node->operands[0];
  if (node->op == Op::Temporary) {
    temporaries.push_back(node);
    gatherFromInitializer(*node->operands[0], temporaries);
  } else if (node->op == Op::Conditional) {
    gatherFromAddress(*node->operands[1], temporaries);
    gatherFromAddress(*node->operands[2], temporaries);
  } else if (node->op == Op::Sequence && !node->operands.empty()) {
    gatherFromAddress(*node->operands.back(), temporaries);
  }
}

// An aggregate's reference members keep their temporaries alive too.
void gatherFromInitializer(ir::Node& node, Nodes& temporaries) {
  if (node.op != Op::Sequence) return;
  for (ir::Node* part : node.operands) {
    if (part->op != Op::Initialize || part->shape == nullptr) continue;
    (part->shape->kind == ir::ShapeKind::Reference ? gatherFromAddress : gatherFromInitializer)(*part->operands[1],
                                                                                                temporaries);
  }
}

}  // namespace

Value constantValue(Context& cx, const Type* type, std::int64_t number, Span span) {
  return prvalue(type, constantNode(cx, scalarOf(type), number, span), span);
}

Value resultValue(const Type* type, ir::Node* node, Span span) {
  if (!type->isReference()) return prvalue(type, node, span);
  const Value referent = lvalue(type->target, node, span);
  return type->isRvalueReference() ? moved(referent) : referent;
}

Value storedValue(Context& cx, const Type* type, ir::Node* address, Span span) {
  return lvalue(type->withoutReference(), type->isReference() ? addressNode(cx, Op::Load, span, {address}) : address,
                span);
}

Value declval(Context& cx, const Type* type, Span span) {
  return resultValue(cx.types.rvalueReferenceTo(type), addressNode(cx, Op::This), span);
}

Function* onlyFunction(Context& cx, const OverloadSet& set) {
  if (set.functions.size() != 1) return nullptr;
  Function* function = set.functions[0];
  if (!function->isTemplate()) return function;
  if (!set.templateArguments) return nullptr;
  auto matched = matchArguments(*function->source.header, *set.templateArguments);
  return matched ? instanceFor(cx, *function, std::move(*matched)) : nullptr;
}

Value typed(Context& cx, const Value& value) {
  if (value.type != nullptr) return value;
  if (value.list != nullptr)
    fail("invalid", value.span, "A list in braces has no type of its own, so it cannot be used here.");
  if (Function* function = onlyFunction(cx, *value.overloads)) return functionValue(cx, *function, value.span);
  const Hint hint = missingCallHint(cx, value);
  fail("ambiguous", value.span, quote(value.overloads->name) + " names several functions, and nothing here says which.",
       hint ? hint : "To call it, add `()` with its arguments.");
}

Value decay(Context& cx, const Value& value) {
  if (value.type == nullptr) return decay(cx, typed(cx, value));
  if (value.type->isArray() || value.type->isFunction()) {
    return prvalue(cx.types.decayed(value.type), materialize(cx, value).node, value.span);
  }
  if (value.isPrvalue() || !value.type->isScalar()) return value;
  const Variable* variable = value.entity != nullptr ? value.entity->as<Variable>() : nullptr;
  if (variable != nullptr && variable->constant != nullptr && value.node->operands.empty()) {
    return constantValue(cx, value.type, variable->constant->number, value.span);
  }
  if (variable != nullptr && !value.type->isConst) rejectInConstant(cx, *variable, value.span);
  return prvalue(value.type, makeNode(cx, Op::Load, scalarOf(value.type), value.span, {value.node}), value.span);
}

Value materialize(Context& cx, const Value& value, Name name) {
  if (!value.isPrvalue()) return value;
  requireComplete(cx, value.type, value.span);
  useDestructor(cx, value.type, value.span);
  ir::Node* node = addressNode(cx, Op::Temporary, value.span, {value.node});
  node->local = newLocal(cx, ir::LocalKind::Temporary, name, value.type, value.span);
  return moved(lvalue(value.type, node, value.span));
}

ir::Node* discard(Context& cx, const Value& value) {
  const Value known = typed(cx, value);
  return known.isClass() || known.type->isArray() ? materialize(cx, known).node : known.node;
}

ir::Node* shiftPointer(Context& cx, ir::Node* pointer, std::int64_t bytes, Span span) {
  if (bytes == 0) return pointer;
  ir::Node* node = addressNode(cx, Op::BaseCast, span, {pointer});
  node->number = bytes;
  return node;
}

ir::Node* stepToBase(Context& cx, ir::Node* pointer, const Base& base, Span span) {
  if (!base.isVirtual) return shiftPointer(cx, pointer, base.offset, span);
  ir::Node* node = addressNode(cx, Op::BaseCast, span, {pointer});
  node->shape = shapeOf(cx, base.record->type);
  return node;
}

// Any table knows all virtual bases, so only the last on the way needs to be sought.
ir::Node* upcastNode(Context& cx, ir::Node* pointer, Class& derived, const Class& base, Span span) {
  ir::Node* start = pointer;
  std::int64_t offset = 0;
  for (const auto& [record, step] : pathToBase(derived, base, span)) {
    if (step->isVirtual) start = stepToBase(cx, pointer, *step, span);
    offset = step->isVirtual ? 0 : offset + step->offset;
  }
  return shiftPointer(cx, start, offset, span);
}

Value asBase(Context& cx, const Value& object, Class& base) {
  if (object.type->record == &base) return object;
  ir::Node* address = upcastNode(cx, object.node, *object.type->record, base, object.span);
  return {cx.types.constIf(object.type->isConst, base.type), address, object.span, object.category};
}

ir::Node* convertNumber(Context& cx, const Value& value, const Type* type) {
  return convertNode(cx, decay(cx, value).node, scalarOf(type), value.span);
}

ir::Node* toCondition(Context& cx, const Value& value) {
  return directInitialize(cx, cx.types.boolean(), {&value, 1}, value.span);
}

Nodes extendedTemporaries(ir::Node& initializer, const Type* type) {
  Nodes temporaries;
  (type->isReference() ? gatherFromAddress : gatherFromInitializer)(initializer, temporaries);
  return temporaries;
}

Phrase describe(const Value& value) {
  if (value.type != nullptr) return quote(value.type);
  return value.list != nullptr ? "`{...}`" : "the function " + quote(value.overloads->name);
}

}  // namespace playground::semantics
