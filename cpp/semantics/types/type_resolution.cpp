// From a written type to a real one.
#include "semantics/classes/classes.h"
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"
#include "semantics/messages/hints.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

const Type* namedType(Context& cx, const ast::NamedType& named) {
  const ast::NamePart& last = named.name.parts.back();
  if (named.isElaborated && named.name.parts.size() == 1 &&
      lookUpName(cx, named.name, LookupFilter::TypeOrScope).isEmpty()) {
    Scope* home = enclosingOutsideClasses(cx.scope);
    declareName(*home, newClass(cx, last.identifier, last.span, home));
  }
  const Entity& entity = resolveName(cx, named.name, LookupFilter::TypeOrScope).first();
  if (entity.isType()) return entity.type;
  if (entity.kind == EntityKind::Template) {
    fail("invalid", last.span, quote(last.identifier) + " is a template, so it needs its arguments in `<>` here.");
  }
  fail("invalid", last.span, quote(last.identifier) + " is not a type.");
}

std::int64_t lengthOf(Context& cx, const ast::Expression* written) {
  return written == nullptr ? kUnknownLength : checkArrayLength(cx, *written)->number;
}

const Type* functionType(Context& cx, const ast::FunctionType& written, const Type* placeholder, Span span) {
  const ScopedValue scope(cx.scope, newScope(cx, ScopeKind::Function, cx.scope));
  std::vector<const Type*> parameters;
  for (const Parameter& parameter : declareParameters(cx, written)) parameters.push_back(parameter.type);
  const Type* result = resolveType(cx, *written.result, placeholder);
  if (result->isArray() || result->isFunction())
    fail("invalid", span, "A function cannot return " + quote(result) + ".");
  return cx.types.function(result, std::move(parameters), written.isVariadic);
}

const Type* unqualifiedType(Context& cx, const ast::Type& type, const Type* placeholder) {
  if (const auto* builtin = std::get_if<ast::Builtin>(&type.form)) return cx.types.of(*builtin);
  if (const auto* named = std::get_if<ast::NamedType>(&type.form)) return namedType(cx, *named);
  if (const auto* pointer = std::get_if<ast::PointerType>(&type.form)) {
    const Type* target = resolveType(cx, *pointer->target, placeholder);
    if (target->isReference()) fail("invalid", type.span, "There is no such thing as a pointer to a reference.");
    return cx.types.pointerTo(target);
  }
  if (const auto* reference = std::get_if<ast::ReferenceType>(&type.form)) {
    const Type* target = resolveType(cx, *reference->target, placeholder);
    if (target->isVoid()) fail("invalid", type.span, "There is no such thing as a reference to `void`.");
    return reference->kind == ast::ReferenceKind::Lvalue ? cx.types.lvalueReferenceTo(target)
                                                         : cx.types.rvalueReferenceTo(target);
  }
  if (const auto* array = std::get_if<ast::ArrayType>(&type.form)) {
    const Type* element = resolveType(cx, *array->element, placeholder);
    return arrayTypeOf(cx, element, lengthOf(cx, array->length), type.span);
  }
  if (const auto* function = std::get_if<ast::FunctionType>(&type.form))
    return functionType(cx, *function, placeholder, type.span);
  if (const auto* query = std::get_if<ast::DecltypeType>(&type.form)) {
    const ScopedValue unevaluated(cx.isEvaluated, false);
    const ScopedValue effects(cx.effects, {});
    return query->isTypeOf ? checkTyped(cx, *query->operand).type
                           : decltypeOf(cx, checkExpression(cx, *query->operand));
  }
  if (placeholder == nullptr)
    fail("invalid", type.span, "There is nothing here from which `auto` could take its type.");
  return placeholder;
}

bool nameMentions(const ast::QualifiedName& name, const NameTest& test) {
  if (name.parts[0].identifier == "decltype" || (!name.isGlobal && test(name.parts[0].identifier))) return true;
  return std::ranges::any_of(name.parts, [&](const ast::NamePart& part) {
    return part.arguments && std::ranges::any_of(*part.arguments, [&](const auto& one) { return mentions(one, test); });
  });
}

bool expressionMentions(const ast::Expression& expression, const NameTest& test) {
  if (const auto* named = std::get_if<ast::Named>(&expression.form)) return nameMentions(named->name, test);
  return !std::holds_alternative<ast::IntegerLiteral>(expression.form);
}

}  // namespace

const Type* resolveType(Context& cx, const ast::Type& type, const Type* placeholder) {
  const Span outer = setUserSite(cx, type.span);
  const Type* resolved = cx.types.constIf(type.isConst, unqualifiedType(cx, type, placeholder));
  cx.userSite = outer;
  return resolved;
}

const Type* resolveWithLengths(Context& cx, const ast::Type& type, std::vector<ir::Node*>& lengths) {
  const auto* array = std::get_if<ast::ArrayType>(&type.form);
  if (array == nullptr || array->length == nullptr) return resolveType(cx, type);
  const ir::Node* length = lengths.emplace_back(checkArrayLength(cx, *array->length, true));
  return arrayTypeOf(cx, resolveWithLengths(cx, *array->element, lengths),
                     length->op == ir::Op::Constant ? length->number : kVariableLength, type.span);
}

const Type* arrayTypeOf(Context& cx, const Type* element, std::int64_t length, Span span) {
  if (element->isReference() || element->isVoid() || element->isFunction() || element->length == kUnknownLength) {
    fail("invalid", span, "There is no such thing as an array of " + quote(element) + ".");
  }
  return cx.types.arrayOf(element, length);
}

bool isComplete(Context& cx, const Type* type) {
  if (type->isArray()) return type->length != kUnknownLength && isComplete(cx, type->target);
  return type->isClass() ? complete(cx, *type->record) : !type->isVoid() && !type->isFunction();
}

void requireComplete(Context& cx, const Type* type, Span span) {
  if (isComplete(cx, type)) return;
  const Class* record = type->innermostElement()->record;
  if (record == nullptr || record->progress == Progress::Done)
    fail("incomplete-type", span, quote(type) + " has no size, so it cannot be used here.");
  if (record->progress == Progress::Begun) {
    fail("incomplete-type", span, quote(*record) + " is still being defined here, so its size is not known.",
         "An object cannot contain another of its own class. It can contain a pointer to one.");
  }
  const auto definesIt = [&](const syntax::DeclaredName& one) {
    return cx.written->at(one.name) == record->name && cx.written->last(one.declaration).is("}");
  };
  const Span use = span.isUser() ? span : cx.userSite;
  Hint hint = record->isLibrary() ? definingHeaderHint(cx, record->name, use) : otherFileHint(cx, record->name, use);
  if (!hint && std::ranges::any_of(cx.written->declared, definesIt))
    hint = "Move this code below the class's definition.";
  if (!hint && span.isLibrary() && cx.function != nullptr && cx.function->owner() != nullptr &&
      isStd(*cx.function->owner(), "default_delete"))
    hint =
        "A `unique_ptr` must see the class to delete it. Declare the destructor of the class that holds the pointer, "
        "and define it below this class.";
  failWithNote("incomplete-type", span, quote(*record) + " is declared, but not yet defined here.", record->span,
               "It is declared here.", hint);
}

bool mentions(const ast::Type& type, const NameTest& test) {
  if (const auto* named = std::get_if<ast::NamedType>(&type.form)) return nameMentions(named->name, test);
  if (const auto* pointer = std::get_if<ast::PointerType>(&type.form)) return mentions(*pointer->target, test);
  if (const auto* reference = std::get_if<ast::ReferenceType>(&type.form)) return mentions(*reference->target, test);
  if (const auto* array = std::get_if<ast::ArrayType>(&type.form)) {
    return mentions(*array->element, test) || (array->length != nullptr && expressionMentions(*array->length, test));
  }
  if (const auto* function = std::get_if<ast::FunctionType>(&type.form)) {
    return mentions(*function->result, test) ||
           std::ranges::any_of(function->parameters, [&](const auto& one) { return mentions(*one.type, test); });
  }
  return !std::holds_alternative<ast::Builtin>(type.form);
}

bool mentions(const ast::TemplateArgument& argument, const NameTest& test) {
  return argument.type != nullptr ? mentions(*argument.type, test) : expressionMentions(*argument.value, test);
}

}  // namespace playground::semantics
