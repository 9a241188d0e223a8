// Calls: finding what is called, and passing the arguments.
#include "semantics/classes/classes.h"
#include "semantics/conversions/overloads.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

ir::Node* passArgument(Context& cx, const Type* type, Name name, const Value& argument) {
  const Span outer = setUserSite(cx, argument.span);
  if (type->isClass()) requireObjectType(cx, type, argument.span);
  ir::Node* node = copyInitialize(cx, type, argument);
  if (type->isClass()) node = materialize(cx, prvalue(type, node, argument.span), name).node;
  cx.userSite = outer;
  return node;
}

ir::Node* passVariadic(Context& cx, const Value& argument) {
  const Value value = decay(cx, argument);
  if (value.isClass() && !cx.isEvaluated) return value.node;
  if (!value.type->isScalar()) {
    fail("type-mismatch", value.span, quote(value.type->plain) + " cannot be passed to a function like `printf`.",
         value.isClass() && isStd(*value.type->record, "string") ? "Write `.c_str()` after it." : "");
  }
  if (value.type->isPointer() || value.type->isNullPointer()) return value.node;
  return convertNumber(cx, value,
                       value.type->isFloating() ? cx.types.of(ast::Builtin::Double) : cx.types.promoted(value.type));
}

Value defaultArgument(Context& cx, const Parameter& parameter, Span call) {
  const NestingGuard nesting(cx.depth, call, "Default arguments");
  const ScopedValue scope(cx.scope, parameter.defaultScope);
  const ScopedValue withoutObject(cx.isInDefaultArgument, true);
  return checkExpression(cx, *parameter.defaultValue);
}

ir::Node* finishCall(Context& cx, ir::Op op, const Type* result, Nodes operands, Span span) {
  if (result->isClass() && cx.isEvaluated) requireComplete(cx, result, span);
  ir::Node* node = makeNode(cx, op, scalarOf(result), span, std::move(operands));
  node->shape = shapeOf(cx, result);
  cx.effects.runsCode = true;
  return node;
}

void noteWhetherItThrows(Context& cx, Function& function) {
  if (cx.isEvaluated || isNoexcept(cx, function)) return;
  cx.effects.mayThrow = true;
  const bool isVouchedFor = !function.source || function.source.as<ast::Function>().type.isNoexcept != nullptr ||
                            function.purpose == Purpose::Constructor || function.copyOrMove != CopyOrMove::None;
  if (function.isLibrary() && !isVouchedFor) cx.effects.isUnsure = true;
}

ir::Node* directCall(Context& cx, Function& function, Nodes operands, Span span) {
  ir::Node* node = finishCall(cx, ir::Op::Call, resultOf(cx, function, span), std::move(operands), span);
  node->function = useFunction(cx, function);
  const bool isLambda = function.owner() != nullptr && function.owner()->isLambda && function.name == "operator()";
  if (function.source && (isLambda || function.source.declaration->specifiers.isConstexpr)) {
    cx.constexprCalls[node] = &function;
  } else if (function.source && function.isUserProvided && !function.isLibrary()) {
    rejectInConstant(cx, function, span);
  }
  noteWhetherItThrows(cx, function);
  return node;
}

ir::Node* virtualCall(Context& cx, Function& function, Nodes operands, Span span) {
  ir::Node* node = finishCall(cx, ir::Op::CallVirtual, resultOf(cx, function, span), std::move(operands), span);
  node->number = function.slot;
  node->function = addressOfCode(cx, function);
  noteWhetherItThrows(cx, function);
  return node;
}

Nodes operandsFor(Context& cx, Function& function, ir::Node* self, ValueSpan arguments, Span span) {
  const std::vector<Parameter>& parameters = parametersOf(cx, function);
  Nodes operands;
  if (self != nullptr) operands.push_back(self);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    operands.push_back(passArgument(cx, parameters[i].type, function.isLibrary() ? Name{} : parameters[i].name,
                                    i < arguments.size() ? arguments[i] : defaultArgument(cx, parameters[i], span)));
  }
  for (std::size_t i = parameters.size(); i < arguments.size(); ++i) operands.push_back(passVariadic(cx, arguments[i]));
  return operands;
}

// These only change how an object is seen, so calling them would add steps that show nothing.
bool isCastLikeCall(const Function& function, ValueSpan arguments) {
  return arguments.size() == 1 && !arguments[0].isPrvalue() &&
         (isStd(function, "move") || isStd(function, "forward") || isStd(function, "addressof") ||
          isStd(function, "move_if_noexcept"));
}

Value callOverloads(Context& cx, const OverloadSet& set, ValueSpan arguments, Span span) {
  const CallSite callSite{arguments, set.object ? &*set.object : nullptr, set.templateArguments};
  OverloadResolution resolution(cx);
  for (Function* function : set.functions) resolution.consider(*function, callSite);
  const Candidate* best = resolution.best();
  if (best == nullptr) {
    for (const Function* function : set.functions) refuseIfUnsupported(*function, span);
    const bool isFunctionObject = set.name == "operator()";
    resolution.require(isFunctionObject ? "this function object" : quote(set.name), set.functions, callSite, span);
  }
  Function& function = *best->function;
  std::optional<Value> object = set.object;
  Class* namingClass = set.namingClass;
  if (object && namingClass != nullptr && derivesFrom(cx, *object->type->record, *namingClass)) {
    namingClass = object->type->record;
    object = asBase(cx, *object, *set.namingClass);
  }
  checkAccess(cx, function, namingClass, span);
  if (function.hasThis && !object) {
    fail("invalid", span, quote(function) + " must be called on an object, and there is none here.",
         isInLambda(cx) ? "Capture the object: `[this]`." : "");
  }
  return buildCall(cx, function, object ? &*object : nullptr, arguments, span, set.isQualified);
}

Value callPointer(Context& cx, const Value& callee, ValueSpan arguments, Span span) {
  const Value pointer = decay(cx, callee);
  if (!pointer.type->isPointer() || !pointer.type->target->isFunction()) {
    fail("type-mismatch", callee.span, "This is " + quote(callee.type->plain) + ", which cannot be called.");
  }
  return callIndirect(cx, pointer.type->target, pointer.node, nullptr, arguments, span);
}

// `(object.*pointer)(arguments)`; nothing if the callee has another form.
std::optional<Value> callThroughMember(Context& cx, const ast::Call& call, Span span) {
  const auto* parenthesized = std::get_if<ast::Parenthesized>(&call.callee->form);
  const auto* binary = parenthesized != nullptr ? std::get_if<ast::Binary>(&parenthesized->inner->form) : nullptr;
  if (binary == nullptr || (binary->op != ".*" && binary->op != "->*")) return std::nullopt;
  const Value object = checkTyped(cx, *binary->left);
  const Value pointer = checkTyped(cx, *binary->right);
  const Values arguments = checkArguments(cx, call.arguments);
  const std::optional<MemberPointer> member = asMemberPointer(pointer.type);
  if (member && member->member->isFunction() && (binary->op == ".*" || !object.isClass()))
    return callMemberPointer(cx, binary->op, object, pointer, arguments, span);
  return callValue(cx, applyBinary(cx, binary->op, object, pointer, call.callee->span), arguments, span);
}

Value callNamed(Context& cx, const ast::QualifiedName& name, const ast::Call& call, Span span) {
  const ast::NamePart& last = name.parts.back();
  LookupResult found = lookUpName(cx, name);
  const Template* pattern = found.isEmpty() ? nullptr : found.first().as<Template>();
  if (pattern != nullptr ? !pattern->makes<ast::Variable>() : !found.isEmpty() && found.first().isType()) {
    const Values arguments = checkArguments(cx, call.arguments);
    constexpr auto kStyle = ast::InitializerStyle::Parentheses;
    return construct(cx, declaredType(cx, {ast::NamedType{name}, name.span}, kStyle, arguments), kStyle, arguments,
                     span);
  }
  const bool isFreeFunction =
      found.isEmpty() || (found.first().kind == EntityKind::Function && found.namingClass == nullptr);
  if (!isFreeFunction || name.parts.size() > 1 || name.isGlobal) {
    const Value callee = checkExpression(cx, *call.callee);
    return callValue(cx, callee, checkArguments(cx, call.arguments), span);
  }
  const Values arguments = checkArguments(cx, call.arguments);
  OverloadSet set{last.identifier, found.functions()};
  addArgumentDependent(cx, set.name, arguments, set.functions);
  if (set.functions.empty()) failUnknown(cx, nullptr, last);
  if (last.arguments) set.templateArguments = resolveArguments(cx, *last.arguments, last.span);
  return callOverloads(cx, set, arguments, span);
}

}  // namespace

Value callIndirect(Context& cx, const Type* type, ir::Node* pointer, ir::Node* self, ValueSpan arguments, Span span) {
  if (type->isVariadic) refuse(span, "calling a function with C's `...` through a pointer");
  if (arguments.size() != type->parameters.size()) {
    fail("no-match", span,
         "A " + quote(type) + " takes " + std::to_string(type->parameters.size()) + " arguments, not " +
             std::to_string(arguments.size()) + ".");
  }
  Nodes operands{pointer};
  if (self != nullptr) operands.push_back(self);
  for (std::size_t i = 0; i < arguments.size(); ++i)
    operands.push_back(passArgument(cx, type->parameters[i], {}, arguments[i]));
  cx.effects.mayThrow = cx.effects.isUnsure = true;
  return resultValue(type->target, finishCall(cx, ir::Op::CallIndirect, type->target, std::move(operands), span), span);
}

Value checkCall(Context& cx, const ast::Call& call, Span span) {
  if (const std::optional<Value> result = callThroughMember(cx, call, span)) return *result;
  if (const auto* named = std::get_if<ast::Named>(&call.callee->form)) return callNamed(cx, named->name, call, span);
  const auto* member = std::get_if<ast::Member>(&call.callee->form);
  if (member != nullptr && member->name.parts.back().identifier.starts_with('~')) {
    if (!call.arguments.empty()) fail("no-match", span, "A destructor takes no arguments.");
    return callDestructor(cx, objectOf(cx, checkTyped(cx, *member->object), *member), member->name, span);
  }
  const Value callee = checkExpression(cx, *call.callee);
  return callValue(cx, callee, checkArguments(cx, call.arguments), span);
}

Value callValue(Context& cx, const Value& callee, ValueSpan arguments, Span span) {
  if (callee.overloads != nullptr) return callOverloads(cx, *callee.overloads, arguments, span);
  const Value known = typed(cx, callee);
  if (!known.isClass()) return callPointer(cx, known, arguments, span);
  const LookupResult found = lookUpIn(cx, *known.type->record->scope, "operator()", span);
  if (found.isEmpty()) return callPointer(cx, asScalar(cx, known), arguments, span);
  const Name name = known.entity != nullptr && span.isUser() ? known.entity->name : "operator()";
  return callOverloads(cx, {name, found.functions(), {}, materialize(cx, known), found.namingClass}, arguments, span);
}

Value callMember(Context& cx, const Value& object, Name name, Span span,
                 std::optional<TemplateArguments> templateArguments) {
  const LookupResult found = lookUpIn(cx, *object.type->record->scope, name, span);
  return callOverloads(cx, {name, found.functions(), std::move(templateArguments), object, found.namingClass}, {},
                       span);
}

Value callAssociated(Context& cx, Name name, const Value& argument, Span span,
                     std::optional<TemplateArguments> templateArguments) {
  OverloadSet set{name, {}, std::move(templateArguments)};
  addArgumentDependent(cx, name, {&argument, 1}, set.functions);
  return callOverloads(cx, set, {&argument, 1}, span);
}

Value buildCall(Context& cx, Function& function, const Value* object, ValueSpan arguments, Span span,
                bool isQualified) {
  refuseIfUnsupported(function, span);
  requireNotDeleted(cx, function, span, arguments.empty() ? nullptr : arguments.data());
  const Type* result = resultOf(cx, function, span);
  // A real call does not keep a temporary alive, as a cast would.
  if (isCastLikeCall(function, arguments) &&
      extendedTemporaries(*arguments[0].node, function.parameters[0].type).empty())
    return resultValue(result, copyInitialize(cx, function.parameters[0].type, arguments[0]), span);
  if (!function.hasThis) {
    ir::Node* call = callNode(cx, function, nullptr, arguments, span);
    const bool isObjectComputed = object != nullptr && !isInert(object->node->op);
    return resultValue(result, isObjectComputed ? sequenceNode(cx, {discard(cx, *object), call}, span) : call, span);
  }
  ir::Node* self = asBase(cx, materialize(cx, *object), *function.owner()).node;
  if (function.isVirtual() && !isQualified)
    return resultValue(result, virtualCall(cx, function, operandsFor(cx, function, self, arguments, span), span), span);
  if (!isTrivial(cx, function)) return resultValue(result, callNode(cx, function, self, arguments, span), span);
  ir::Node* source = copyInitialize(cx, function.parameters[0].type, arguments[0]);
  return resultValue(result, copyNode(cx, source, self, function.owner()->type, span, true), span);
}

ir::Node* callNode(Context& cx, Function& function, ir::Node* self, ValueSpan arguments, Span span) {
  return directCall(cx, function, operandsFor(cx, function, self, arguments, span), span);
}

ir::Node* forwardingCall(Context& cx, Function& function, ir::Node* self, ValueSpan parameters) {
  Nodes operands{self};
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    operands.push_back(parametersOf(cx, function)[i].type->isScalar() ? decay(cx, parameters[i]).node
                                                                      : parameters[i].node);
  }
  return (function.isVirtual() ? virtualCall : directCall)(cx, function, std::move(operands), {});
}

}  // namespace playground::semantics
