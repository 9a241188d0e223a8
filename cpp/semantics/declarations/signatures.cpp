// A function's parameters, result and `noexcept`.
#include "semantics/classes/classes.h"
#include "semantics/declarations/declarations.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

Variable& newParameter(Context& cx, const ast::Parameter& written, Function* function) {
  Nodes lengths;
  const Type* type = resolveWithLengths(cx, *written.type, lengths);
  if (type->isArray() && type->target->isVariableArray()) refuseVariableArray(written.span);
  if (type->isVoid()) fail("invalid", written.span, "A parameter cannot be `void`.");
  if (type->isArray() || type->isFunction()) type = cx.types.decayed(type);
  auto* variable = newEntity<Variable>(cx, written.name, written.span, cx.scope);
  variable->type = type;
  if (function == nullptr) {
    // In a signature it can only be asked for its type, so one stand-in serves all.
    static ir::Local standIn;
    variable->local = &standIn;
    return *variable;
  }
  requireObjectType(cx, type, written.span);
  variable->function = function;
  variable->local = newLocal(cx, type->isClass() ? ir::LocalKind::Argument : ir::LocalKind::Variable, written.name,
                             type, written.span);
  function->code->parameters.push_back(variable->local);
  return *variable;
}

}  // namespace

std::vector<Parameter> declareParameters(Context& cx, const ast::FunctionType& type, Function* function) {
  std::vector<Parameter> parameters;
  Scope& home = *cx.scope;
  for (const ast::Parameter& written : type.parameters) {
    const auto add = [&]() -> Variable& {
      Variable& variable = newParameter(cx, written, function);
      variable.home = &home;
      parameters.push_back({variable.type->plain, written.name, written.defaultValue, home.parent});
      return variable;
    };
    if (!written.expansion) {
      declareName(home, add());
      continue;
    }
    auto* pack = newEntity<Pack>(cx, written.name, written.span, &home);
    forEachElement(cx, *written.expansion, written.span, [&] { pack->elements.push_back(&add()); });
    declareName(home, *pack);
  }
  return parameters;
}

const ast::Type* writtenResult(const ast::Function& function) {
  return function.type.result != nullptr ? function.type.result : function.name.parts.back().conversionType;
}

void readSignature(Context& cx, Function& function) {
  if (function.hasSignature) return;
  const auto& written = function.source.as<ast::Function>();
  const ScopedValue scope(cx.scope, newScope(cx, ScopeKind::Function, function.source.scope));
  const ScopedValue current(cx.function, &function);
  cx.scope->function = &function;
  function.parameters = declareParameters(cx, written.type);
  const ast::Type* result = writtenResult(written);
  if (result == nullptr) {
    function.result = cx.types.nothing();
  } else if (!hasPlaceholder(*result)) {
    function.result = resolveType(cx, *result);
    if (function.result->isArray() || function.result->isFunction())
      fail("invalid", result->span, "A function cannot return " + quote(function.result) + ".");
  }
  function.hasSignature = true;
}

const std::vector<Parameter>& parametersOf(Context& cx, Function& function) {
  readSignature(cx, function);
  return function.parameters;
}

bool haveSameParameters(Context& cx, Function& first, Function& second) {
  const bool isSame =
      std::ranges::equal(parametersOf(cx, first), parametersOf(cx, second), {}, &Parameter::type, &Parameter::type);
  return isSame && first.isVariadic == second.isVariadic &&
         (first.purpose != Purpose::Conversion || first.result == second.result);
}

const Type* resultOf(Context& cx, Function& function, Span span) {
  readSignature(cx, function);
  if (function.result == nullptr && function.progress == Progress::NotBegun && definitionOf(cx, function))
    checkBody(cx, function);
  if (function.result == nullptr)
    fail("invalid", span, quote(function) + " cannot be used before a `return` has given `auto` its type.");
  return function.result;
}

const Type* typeOf(Context& cx, Function& function, Span span) {
  if (function.type == nullptr) {
    std::vector<const Type*> parameters;
    for (const Parameter& parameter : parametersOf(cx, function)) parameters.push_back(parameter.type);
    function.type = cx.types.function(resultOf(cx, function, span), std::move(parameters), function.isVariadic);
  }
  return function.type;
}

bool isNoexcept(Context& cx, Function& function) {
  const ast::Expression* written = function.source ? function.source.as<ast::Function>().type.isNoexcept : nullptr;
  if (written != nullptr) {
    if (const auto* literal = std::get_if<ast::IntegerLiteral>(&written->form)) return literal->value != 0;
    const ScopedValue scope(cx.scope, newScope(cx, ScopeKind::Function, function.source.scope));
    const ScopedValue current(cx.function, &function);
    cx.scope->function = &function;
    declareParameters(cx, function.source.as<ast::Function>().type);
    return checkConstantCondition(cx, *written, "The condition of `noexcept`");
  }
  if (function.purpose == Purpose::Destructor) {
    // A destructor may throw only if that of a base or a field may.
    const auto throws = [&](Class* part) {
      return part != nullptr && !part->hasTrivialDestructor && !isNoexcept(cx, *part->destructor);
    };
    const Class& record = *function.owner();
    return std::ranges::none_of(record.bases, throws, &Base::record) &&
           std::ranges::none_of(record.fields, throws,
                                [](const Field* field) { return field->type->innermostElement()->record; });
  }
  return function.isDefaulted() && !function.isUserProvided && !isDeleted(cx, function) && !function.effects->mayThrow;
}

}  // namespace playground::semantics
