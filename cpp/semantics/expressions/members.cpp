// What a name stands for in an expression, alone or after `.` or `->`.
#include "program/roles.h"
#include "semantics/classes/classes.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

std::optional<Value> currentObject(Context& cx, Span span) {
  if (cx.aggregateBeingBuilt != nullptr) return *cx.aggregateBeingBuilt;
  if (cx.function == nullptr || !cx.function->hasThis || cx.isInDefaultArgument) return std::nullopt;
  return ownObject(cx, span);
}

Value overloadsValue(Context& cx, const LookupResult& found, const ast::QualifiedName& name,
                     std::optional<Value> object, Span span) {
  const ast::NamePart& last = name.parts.back();
  OverloadSet set{last.identifier, found.functions(), {}, object, found.namingClass, name.parts.size() > 1};
  if (last.arguments) set.templateArguments = resolveArguments(cx, *last.arguments, last.span);
  if (last.conversionType != nullptr) {
    const Type* wanted = resolveType(cx, *last.conversionType);
    std::erase_if(set.functions,
                  [&](Function* one) { return one->isTemplate() || resultOf(cx, *one, span) != wanted; });
  }
  return {.span = span, .overloads = cx.arena.make(std::move(set))};
}

[[noreturn]] void failWithoutObject(const Context& cx, const Entity& member, Span span) {
  const std::string name(member.name);
  if (member.owner()->isLambda)
    fail("not-captured", span, quote(name) + " belongs to the enclosing lambda.",
         "Capture it here too: `[" + name + "]`.");
  if (isInLambda(cx))
    fail("not-captured", span, quote(member) + " belongs to an object that this lambda has not captured.",
         "Write `[this]`.");
  fail("invalid", span, quote(member) + " belongs to an object, and there is none here.",
       "Write `object." + name + "`, or make it `static`.");
}

// In `object.Base::name`, the object's own class is searched for `Base` first.
Scope& scopeOfMember(Context& cx, Class& record, const ast::QualifiedName& name) {
  if (name.parts.size() == 1) return *record.scope;
  const ast::NamePart& first = name.parts[0];
  const LookupResult own = name.parts.size() == 2 && !first.arguments
                               ? lookUpIn(cx, *record.scope, first.identifier, first.span, LookupFilter::TypeOrScope)
                               : LookupResult{};
  Scope* scope = !own.isEmpty() && own.first().isType() && own.first().type->isClass() ? own.first().type->record->scope
                                                                                       : qualifierOf(cx, name);
  if (scope->record == nullptr || distanceToBase(record, *scope->record) < 0)
    fail("invalid", name.span, "This does not name a base of " + quote(record) + ".");
  return *scope;
}

Value followArrow(Context& cx, Value value, const ast::Member& member) {
  for (int steps = 0; value.isClass(); ++steps) {
    int outerLevels = steps;
    const NestingGuard nesting(outerLevels, member.name.span, "Calls of `operator->`");
    requireComplete(cx, value.type, value.span);
    const std::optional<Value> next = applyOverloaded(cx, "->", {&value, 1}, value.span);
    if (!next) failArrow(cx, value, member);
    value = *next;
  }
  const Value pointer = decay(cx, value);
  if (!pointer.type->isPointer()) failArrow(cx, pointer, member);
  return lvalue(pointer.type->target, pointer.node, value.span);
}

}  // namespace

Value ownObject(Context& cx, Span span) {
  return lvalue(cx.types.constIf(cx.function->isConst, cx.function->owner()->type), addressNode(cx, ir::Op::This, span),
                span);
}

std::optional<Value> enclosingObject(Context& cx, Span span) {
  const std::optional<Value> object = currentObject(cx, span);
  if (!object || !object->type->record->isLambda) return object;
  const Entities& captured = membersNamed(*object->type->record->scope, "this");
  if (captured.empty()) return std::nullopt;
  const Value field = fieldValue(cx, *object, *captured[0]->as<Field>(), span);
  return field.isClass() ? lvalue(field.type, field.node, span)
                         : lvalue(field.type->target, decay(cx, field).node, span);
}

std::optional<Value> implicitObject(Context& cx, Class& record, Span span) {
  const std::optional<Value> object = record.isLambda ? currentObject(cx, span) : enclosingObject(cx, span);
  return object && distanceToBase(*object->type->record, record) >= 0 ? object : std::nullopt;
}

Value thisValue(Context& cx, Span span) {
  if (const std::optional<Value> object = enclosingObject(cx, span))
    return prvalue(cx.types.pointerTo(object->type), object->node, span);
  if (currentObject(cx, span)) fail("not-captured", span, "This lambda has not captured `this`.", "Write `[this]`.");
  fail("invalid", span, "`this` exists only in a member function that is not static.");
}

Value functionValue(Context& cx, Function& function, Span span) {
  if (function.hasThis) {
    const OverloadSet set{function.name, {&function}};
    const Hint hint = missingCallHint(cx, {.span = span, .overloads = &set});
    fail("invalid", span, quote(function) + " is a member function, so it must be called.",
         hint ? hint : "Add `()` with its arguments.");
  }
  refuseIfUnsupported(function, span);
  requireNotDeleted(cx, function, span);
  const Type* type = typeOf(cx, function, span);
  ir::Node* address = addressNode(cx, ir::Op::FunctionAddress, span);
  address->function = useFunction(cx, function);
  return lvalue(type, address, span);
}

Value entityValue(Context& cx, Entity& entity, Span span) {
  if (auto* variable = entity.as<Variable>()) return variableValue(cx, *variable, span);
  if (const auto* constant = entity.as<Constant>()) return constantValue(cx, entity.type, constant->value, span);
  if (auto* field = entity.as<Field>()) {
    if (const std::optional<Value> object = implicitObject(cx, *field->owner(), span))
      return fieldValue(cx, *object, *field, span);
    if (cx.isInDefaultArgument) {
      fail("invalid", span, "A default argument cannot use " + quote(entity) + ", which belongs to an object.",
           "Add an overload without this parameter, and have it pass " + quote(entity.name) + ".");
    }
    if (cx.isEvaluated) failWithoutObject(cx, entity, span);
    return fieldValue(cx, lvalue(field->owner()->type, addressNode(cx, ir::Op::This), span), *field, span);
  }
  const char* what = entity.kind == EntityKind::Namespace  ? "a namespace"
                     : entity.kind == EntityKind::Template ? "a template"
                                                           : "a type";
  fail("invalid", span, quote(entity.name) + " is " + what + ", but a value is needed here.");
}

Value namedValue(Context& cx, const LookupResult& found, const ast::QualifiedName& name, Span span) {
  const std::optional<Value> object =
      found.namingClass != nullptr ? implicitObject(cx, *found.namingClass, span) : std::nullopt;
  if (found.first().kind == EntityKind::Function) return overloadsValue(cx, found, name, object, span);
  auto* field = found.first().as<Field>();
  return field != nullptr && object ? fieldValue(cx, *object, *field, span, found.namingClass)
                                    : entityValue(cx, found.first(), span);
}

Value fieldValue(Context& cx, const Value& object, Field& field, Span span, Class* namingClass) {
  checkAccess(cx, field, object.type->record, span);
  const Value holder = asBase(cx, namingClass != nullptr ? asBase(cx, object, *namingClass) : object, *field.owner());
  const Type* type = cx.types.constIf(object.type->isConst && !field.isMutable, field.type);
  Value value = storedValue(cx, type, offsetNode(cx, holder.node, field.offset, field.name, span), span);
  value.entity = &field;
  value.isCount = field.role == role::kStrongCount || field.role == role::kWeakCount;
  return object.isLvalue() || field.type->isReference() ? value : moved(value);
}

Value objectOf(Context& cx, const Value& written, const ast::Member& member) {
  if (member.isArrow) return followArrow(cx, written, member);
  return written.isClass() ? materialize(cx, written) : written;
}

Value checkMember(Context& cx, const ast::Member& member, Span span) {
  const ast::QualifiedName& name = member.name;
  const ast::NamePart& last = name.parts.back();
  const Value written = checkTyped(cx, *member.object);
  const Value object = objectOf(cx, written, member);
  if (!object.isClass()) failMember(cx, written, object, member);
  Class& record = *object.type->record;
  if (record.progress != Progress::Begun) requireComplete(cx, object.type, object.span);
  LookupResult found = lookUpIn(cx, scopeOfMember(cx, record, name), last.identifier, last.span);
  if (found.isEmpty()) failMember(cx, written, object, member);
  settleName(cx, found, last);
  if (found.first().kind == EntityKind::Function) return overloadsValue(cx, found, name, object, span);
  if (auto* field = found.first().as<Field>()) return fieldValue(cx, object, *field, span, found.namingClass);
  Value value = entityValue(cx, found.first(), span);
  if (!isInert(object.node->op)) value.node = sequenceNode(cx, {object.node, value.node}, span);
  return value;
}

}  // namespace playground::semantics
