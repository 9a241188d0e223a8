// A lambda is a class whose fields are its captures. Its body finds them as any member function would.
#include "semantics/classes/classes.h"
#include "semantics/conversions/conversions.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

// In a snippet's statements or in the initializer of one of its variables, but in none of its functions.
bool isAmongSnippetLines(const Context& cx) {
  for (const Scope* scope = cx.scope; scope != nullptr; scope = scope->parent) {
    const Class* record = scope->function != nullptr ? scope->function->owner() : scope->record;
    if ((scope->function != nullptr || record != nullptr) && (record == nullptr || !record->isLambda))
      return isInSnippetBody(cx);
  }
  return true;
}

bool isCapturable(const Context& cx, Entity& entity) {
  if (const auto* pack = entity.as<Pack>()) return pack->elements.empty() || isCapturable(cx, *pack->elements[0]);
  if (const auto* variable = entity.as<Variable>())
    return variable->local != nullptr || (variable->isOfMain && isAmongSnippetLines(cx));
  return entity.kind == EntityKind::Field && entity.owner()->isLambda;
}

bool needsObject(const LookupResult& found) {
  return found.first().kind == EntityKind::Field || std::ranges::any_of(found.functions(), &Function::hasThis);
}

class Captures {
 public:
  Captures(Context& cx, Class& record) : cx_(cx), record_(record) {}

  void addWritten(const ast::Capture& capture) {
    if (capture.name == "this") return addThis(capture.span);
    if (capture.name == "*this") {
      const Value object = applyUnary(cx_, "*", thisValue(cx_, capture.span), false, capture.span);
      return declareName(*record_.scope, addField("this", object.type, object, capture.span));
    }
    if (capture.value != nullptr) {
      const Value value = checkTyped(cx_, *capture.value);
      const Type* type = capture.byReference ? cx_.types.lvalueReferenceTo(value.type) : cx_.types.decayed(value.type);
      return declareName(*record_.scope, addField(capture.name, type, value, capture.span));
    }
    const LookupResult found = lookUp(cx_, capture.name, capture.span);
    if (found.isEmpty()) failUnknown(cx_, nullptr, {capture.name, capture.span});
    if (!isCapturable(cx_, found.first())) {
      fail("invalid", capture.span, quote(capture.name) + " is not a local variable, so it cannot be captured.",
           needsObject(found) ? "Capture `this` to reach the object's members."
                              : "The lambda can use it without capturing it.");
    }
    addEntity(capture.name, found.first(), capture.byReference, capture.span);
  }

  void addImplied(Name name, bool byReference, Span span) {
    if (!membersNamed(*record_.scope, name).empty()) return;
    const LookupResult found = name == "this" ? LookupResult{} : lookUp(cx_, name, span);
    if (!found.isEmpty() && isCapturable(cx_, found.first())) {
      const Variable* variable = found.first().as<Variable>();
      if (variable == nullptr || variable->constant == nullptr) addEntity(name, found.first(), byReference, span);
    } else if (name == "this" || (!found.isEmpty() && needsObject(found))) {
      if (membersNamed(*record_.scope, "this").empty() && enclosingObject(cx_, span)) addThis(span);
    }
  }

  // Once the class is laid out.
  ir::Node* initializer(Span span) {
    Nodes parts;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const Field& field = *record_.fields[i];
      addPart(cx_, offsetNode(cx_, addressNode(cx_, ir::Op::Destination), field.offset, field.name), field.type,
              copyOf(field.type, values_[i]), field.span, parts);
    }
    return sequenceNode(cx_, std::move(parts), span);
  }

 private:
  ir::Node* copyOf(const Type* type, const Value& value) {
    if (!type->isArray()) return directInitialize(cx_, type, {&value, 1}, value.span);
    return repeatNode(
        cx_, constantNode(cx_, ir::Scalar::I64, type->length), type->target, value.span, [&](ir::Node* index) {
          return copyOf(type->target,
                        lvalue(value.type->target, indexNode(cx_, value.node, index, type->target), value.span));
        });
  }

  Field& addField(Name name, const Type* type, const Value& value, Span span) {
    requireObjectType(cx_, type, span);
    auto* field = newEntity<Field>(cx_, name, span, record_.scope);
    field->type = type;
    record_.fields.push_back(field);
    values_.push_back(value);
    return *field;
  }

  void addThis(Span span) {
    const Value pointer = thisValue(cx_, span);
    declareName(*record_.scope, addField("this", pointer.type, pointer, span));
  }

  void addEntity(Name name, Entity& entity, bool byReference, Span span) {
    const auto fieldFor = [&](Entity& one) -> Field& {
      const Value value = entityValue(cx_, one, span);
      const bool isReference = byReference || value.type->isFunction();
      return addField(name, isReference ? cx_.types.lvalueReferenceTo(value.type) : one.type->withoutReference(), value,
                      span);
    };
    const Pack* pack = entity.as<Pack>();
    if (pack == nullptr) return declareName(*record_.scope, fieldFor(entity));
    auto* fields = newEntity<Pack>(cx_, name, span, record_.scope);
    for (Entity* element : pack->elements) fields->elements.push_back(&fieldFor(*element));
    declareName(*record_.scope, *fields);
  }

  Context& cx_;
  Class& record_;
  Values values_;
};

Function& declareCallOperator(Context& cx, Class& record, const ast::Declaration& declaration) {
  const ScopedValue scope(cx.scope, record.scope);
  const ScopedValue open(cx.openClasses, cx.openClasses + 1);
  declare(cx, declaration);
  return *record.methods.back();
}

void addPointerConversion(Context& cx, Class& record, Function& call) {
  const Type* type = typeOf(cx, call, record.span);
  Function& invoker = newMember(cx, record, "invoke", Purpose::Ordinary, type->parameters);
  invoker.hasThis = false;
  invoker.result = type->target;
  invoker.forwardsTo = &call;
  Function& conversion = newMember(cx, record, "operator", Purpose::Conversion, {});
  conversion.isConst = true;
  conversion.result = cx.types.pointerTo(type);
  conversion.forwardsTo = &invoker;
  invoker.isUserProvided = conversion.isUserProvided = true;
  addMethod(record, conversion);
}

}  // namespace

Value checkLambda(Context& cx, const ast::Lambda& lambda, Span span) {
  // One in a default argument is checked at each call, but has one type and one set of statics.
  const bool isPlain = lambda.captures.empty() && lambda.captureDefault == ast::CaptureDefault::None;
  const auto known = cx.plainLambdas.find({&lambda, cx.scope});
  if (known != cx.plainLambdas.end()) return prvalue(known->second, sequenceNode(cx, {}, span), span);

  if (lambda.captureDefault != ast::CaptureDefault::None && cx.scope->kind == ScopeKind::Namespace && !cx.isSnippet)
    fail("invalid", span, "Outside a function, a lambda has nothing to capture.", "Leave its brackets empty.");

  Class& record = newClass(cx, "lambda", span, cx.scope);
  record.isLambda = true;
  record.progress = Progress::Begun;
  Captures captures(cx, record);
  for (const ast::Capture& capture : lambda.captures) captures.addWritten(capture);
  if (lambda.captureDefault != ast::CaptureDefault::None) {
    for (const Name name : lambda.freeNames)
      captures.addImplied(name, lambda.captureDefault == ast::CaptureDefault::ByReference, span);
  }
  const std::size_t earlierChecks = cx.deferredChecks.size();
  Function& call = declareCallOperator(cx, record, *lambda.call);
  closeClass(cx, record);
  runDeferredChecks(cx, earlierChecks);
  if (!call.isTemplate()) checkBody(cx, call);
  if (isPlain && !call.isTemplate()) addPointerConversion(cx, record, call);
  if (isPlain) cx.plainLambdas[{&lambda, cx.scope}] = record.type;
  return prvalue(record.type, captures.initializer(span), span);
}

void writeLambdaHelper(Context& cx, Nodes& code) {
  Function& helper = *cx.function;
  ir::Node* result = nullptr;
  if (helper.purpose == Purpose::Conversion) {
    result = functionValue(cx, *helper.forwardsTo, {}).node;
  } else {
    Values parameters;
    for (std::size_t i = 0; i < helper.parameters.size(); ++i) parameters.push_back(parameterValue(cx, helper, i));
    const Value lambda = materialize(cx, prvalue(helper.owner()->type, sequenceNode(cx, {}), {}));
    result = forwardingCall(cx, *helper.forwardsTo, lambda.node, parameters);
  }
  code.push_back(statementNode(cx, ir::Op::Return, {}, {result}));
}

}  // namespace playground::semantics
