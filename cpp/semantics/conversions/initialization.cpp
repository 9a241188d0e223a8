// Giving an object its first value: by copy, directly, by default or from nothing.
#include "semantics/classes/classes.h"
#include "semantics/conversions/overloads.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

using Style = ast::InitializerStyle;

ir::Node* convertPointer(Context& cx, const Value& value, const Type* type) {
  if (value.isNull()) {
    ir::Node* null = constantNode(cx, ir::Scalar::Pointer, 0, value.span);
    return isInert(value.node->op) ? null : sequenceNode(cx, {value.node, null}, value.span);
  }
  const Value pointer = decay(cx, value);
  Class* derived = pointer.type->target->record;
  const Class* base = type->target->record;
  if (derived == nullptr || base == nullptr || derived == base) return pointer.node;
  checkBaseAccess(cx, *derived, *base, value.span);
  return upcastNode(cx, pointer.node, *derived, *base, value.span);
}

ir::Node* initializeScalar(Context& cx, const Type* type, const Value& value, bool isDirect) {
  if (value.isClass()) {
    OverloadResolution resolution(cx);
    resolution.considerConversionFunctions(value, type, isDirect);
    // The "safe bool" idiom: a pointer to a member is a class here, so testing one takes a second conversion.
    for (Function* function : conversionFunctionsOf(cx, *value.type->record)) {
      if (!resolution.isEmpty() || !type->isBool() || function->isTemplate()) break;
      if (asMemberPointer(resultOf(cx, *function, value.span))) resolution.consider(*function, {.object = &value});
    }
    if (resolution.isEmpty()) failConversion(cx, value, type);
    Function& function = *resolution.require("the conversion to " + quote(type), {}, {}, value.span).function;
    checkAccess(cx, function, value.type->record, value.span);
    return initializeScalar(cx, type, buildCall(cx, function, &value, {}, value.span), false);
  }
  if (value.type == nullptr) failConversion(cx, value, type);
  const bool testsNull = isDirect && type->isBool() && value.type->isNullPointer();
  if (!testsNull && !rankConversion(cx, value, type, false)) failConversion(cx, value, type);
  return type->isPointer() || type->isNullPointer() ? convertPointer(cx, value, type) : convertNumber(cx, value, type);
}

bool isPrvalueOf(const Value& value, const Class& record) {
  return value.isClass() && value.isPrvalue() && value.type->record == &record;
}

const Candidate& requireConstructor(OverloadResolution& resolution, Class& record, const CallSite& callSite,
                                    Span span) {
  const Candidate* best = resolution.best();
  return best != nullptr ? *best
                         : resolution.require("a constructor of " + quote(record), record.constructors, callSite, span);
}

Function& defaultConstructorOf(Context& cx, Class& record, Span span) {
  OverloadResolution resolution(cx);
  resolution.considerConstructors(record, {});
  return *requireConstructor(resolution, record, {}, span).function;
}

bool leavesFieldUnset(Context& cx, Class& record, Span span) {
  if (record.isLibrary() || defaultConstructorOf(cx, record, span).isUserProvided) return false;
  const auto isUnset = [&](const Field* field) {
    if (field->initializer != nullptr || field->isMutable || field->sharesWith != nullptr) return false;
    Class* part = field->type->innermostElement()->record;
    return part == nullptr || leavesFieldUnset(cx, *part, span);
  };
  const auto hasUnset = [&](const Base& base) { return leavesFieldUnset(cx, *base.record, span); };
  return std::ranges::any_of(record.fields, isUnset) || std::ranges::any_of(record.bases, hasUnset);
}

ir::Node* copyInitializeClass(Context& cx, const Type* type, const Value& value) {
  Class& record = *type->record;
  if (isPrvalueOf(value, record)) return value.node;
  requireComplete(cx, type, value.span);
  const bool isRelated = value.isClass() && isReferenceRelated(cx, type, value.type);
  const CallSite callSite{.arguments = {&value, 1}, .allowsExplicit = false, .allowsUserConversions = isRelated};
  OverloadResolution resolution(cx);
  resolution.considerConstructors(record, callSite);
  if (value.isClass() && !isRelated) resolution.considerConversionFunctions(value, type, false);
  if (resolution.isEmpty() && !isRelated) failConversion(cx, value, type);
  Function& function = *requireConstructor(resolution, record, callSite, value.span).function;
  if (function.purpose == Purpose::Constructor)
    return callConstructor(cx, record, function, callSite.arguments, value.span);
  checkAccess(cx, function, value.type->record, value.span);
  const Value converted = buildCall(cx, function, &value, {}, value.span);
  return directInitialize(cx, type, {&converted, 1}, value.span);
}

ir::Node* directInitializeClass(Context& cx, const Type* type, ValueSpan arguments, Span span) {
  Class& record = *type->record;
  const bool mayElide = arguments.size() == 1 && cx.baseBeingBuilt != &record;
  if (mayElide && isPrvalueOf(arguments[0], record)) return arguments[0].node;
  requireComplete(cx, type, span);
  const CallSite callSite{.arguments = arguments};
  OverloadResolution resolution(cx);
  resolution.considerConstructors(record, callSite);
  if (resolution.isEmpty() && record.isAggregate && !(record.fields.empty() && record.bases.empty())) {
    return initializeAggregate(cx, type, {Values(arguments.begin(), arguments.end())}, span, false);
  }
  const Candidate& chosen = requireConstructor(resolution, record, callSite, span);
  // What a conversion function returns is built in place.
  const Function* conversion =
      mayElide && chosen.function->copyOrMove != CopyOrMove::None ? chosen.conversions[0].user : nullptr;
  if (conversion != nullptr && conversion->purpose == Purpose::Conversion)
    return copyInitializeClass(cx, type, arguments[0]);
  return callConstructor(cx, record, *chosen.function, arguments, span);
}

Value withChosenFunction(Context& cx, const Value& value, const Type* type) {
  Function* function = value.overloads != nullptr ? matchOverload(cx, *value.overloads, type) : nullptr;
  return function != nullptr ? functionValue(cx, *function, value.span) : withChosenMember(cx, value, type);
}

ir::Node* repeatFor(Context& cx, const Type* array, Span span,
                    ir::Node* (*initializeOne)(Context&, const Type*, Span)) {
  return repeatNode(cx, constantNode(cx, ir::Scalar::I64, array->length), array->target, span,
                    [&](ir::Node*) { return initializeOne(cx, array->target, span); });
}

}  // namespace

ir::Node* copyInitialize(Context& cx, const Type* type, const Value& value) {
  if (value.list != nullptr) return listInitialize(cx, type, value, false);
  const Value source = withChosenFunction(cx, value, type);
  if (type->isReference()) return bindReference(cx, type, source);
  if (type->isClass()) return copyInitializeClass(cx, type, source);
  if (isTextFor(type, source)) return textInitializer(cx, type, source);
  if (!type->isScalar()) failConversion(cx, source, type);
  return initializeScalar(cx, type->plain, source, false);
}

ir::Node* directInitialize(Context& cx, const Type* type, ValueSpan arguments, Span span) {
  if (arguments.empty()) return valueInitialize(cx, type, span);
  if (type->isClass()) return directInitializeClass(cx, type, arguments, span);
  if (type->isArray() && !isTextFor(type, arguments[0]))
    return initializeAggregate(cx, type, {Values(arguments.begin(), arguments.end())}, span, false);
  if (arguments.size() > 1)
    fail("no-match", span, quote(type) + " is made from one value, not " + std::to_string(arguments.size()) + ".");
  if (!type->isScalar() || arguments[0].type == nullptr) return copyInitialize(cx, type, arguments[0]);
  return initializeScalar(cx, type->plain, arguments[0], true);
}

ir::Node* defaultInitialize(Context& cx, const Type* type, Span span) {
  if (type->isArray()) return repeatFor(cx, type, span, defaultInitialize);
  if (type->isClass()) {
    requireComplete(cx, type, span);
    if (type->isConst && leavesFieldUnset(cx, *type->record, span))
      fail("invalid", span, "A const must be given its value when it is declared.", "Write `{}` after its name.");
    return callConstructor(cx, *type->record, defaultConstructorOf(cx, *type->record, span), {}, span);
  }
  if (type->isReference()) fail("invalid", span, "A reference must be told what it refers to when it is declared.");
  if (type->isConst) fail("invalid", span, "A const must be given its value when it is declared.");
  return nullptr;
}

ir::Node* valueInitialize(Context& cx, const Type* type, Span span) {
  if (type->isScalar()) return constantNode(cx, scalarOf(type), 0, span);
  if (type->isReference()) return defaultInitialize(cx, type, span);
  requireComplete(cx, type, span);
  Class* record = type->innermostElement()->record;
  Function* constructor = record != nullptr ? &defaultConstructorOf(cx, *record, span) : nullptr;
  if (type->isArray()) {
    return constructor == nullptr || isTrivial(cx, *constructor) ? zeroNode(cx, sizeOf(type), span)
                                                                 : repeatFor(cx, type, span, valueInitialize);
  }
  ir::Node* call = callConstructor(cx, *record, *constructor, {}, span);
  const bool hasMore = !record->virtualBases.empty() && cx.baseBeingBuilt != record;
  return constructor->isUserProvided
             ? call
             : sequenceNode(cx, {zeroNode(cx, hasMore ? record->size : record->dataSize, span), call}, span);
}

ir::Node* initialize(Context& cx, const Type* type, Style style, ValueSpan arguments, Span span) {
  if (style == Style::None) return defaultInitialize(cx, type, span);
  if (style == Style::Parentheses) return directInitialize(cx, type, arguments, span);
  if (style == Style::Equals) return copyInitialize(cx, type, arguments[0]);
  Value list = arguments[0];
  list.span = span;
  return listInitialize(cx, type, list, true);
}

ir::Node* initializeBase(Context& cx, Class& base, Style style, ValueSpan arguments, Span span) {
  const ScopedValue built(cx.baseBeingBuilt, &base);
  return initialize(cx, base.type, style, arguments, span);
}

ir::Node* callConstructor(Context& cx, Class& record, Function& constructor, ValueSpan arguments, Span span) {
  const bool isInherited = constructor.owner() != &record;
  const bool isForBase = cx.baseBeingBuilt == &record;
  if (constructor.access != ast::Access::Public)
    checkAccess(cx, constructor, isForBase ? cx.function->owner() : &record, span);
  const ScopedValue noBase(cx.baseBeingBuilt, nullptr);
  requireNotDeleted(cx, constructor, span, arguments.empty() ? nullptr : arguments.data());
  ir::Node* destination = addressNode(cx, ir::Op::Destination);
  if (isInherited || !isTrivial(cx, constructor)) {
    ir::Node* call = callNode(cx, isInherited ? inheritConstructor(cx, record, constructor) : constructor, destination,
                              arguments, span);
    call->isForBase = isForBase;
    return call;
  }
  if (arguments.empty()) return nullptr;
  return copyNode(cx, copyInitialize(cx, constructor.parameters[0].type, arguments[0]), destination, record.type, span,
                  false);
}

}  // namespace playground::semantics
