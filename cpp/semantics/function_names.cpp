// `__func__`, `__FUNCTION__` and `__PRETTY_FUNCTION__`, as clang spells them.
#include "semantics/expressions.h"

namespace playground::semantics {
namespace {

[[noreturn]] void refusePretty(Span span) {
  refuse(span, "`__PRETTY_FUNCTION__` in a template or a lambda, or with such parameters");
}

std::string prettyScope(const Scope* scope, Span span) {
  if (scope->parent == nullptr) return "";
  const Class* record = scope->record;
  const bool isPlain = record != nullptr ? record->primary == nullptr && !record->isLambda
                                         : scope->kind == ScopeKind::Namespace && !scope->name.empty();
  if (!isPlain) refusePretty(span);
  return prettyScope(record != nullptr ? record->home : scope->parent, span) +
         std::string(record != nullptr ? record->name : scope->name) + "::";
}

// Clang prints types as they were written, so only those that can be written in one way are safe.
std::string prettyType(Context& cx, const ast::Type& type, Span span) {
  const auto withSuffix = [&](const ast::Type& target, const char* suffix) {
    const std::string inner = prettyType(cx, target, span);
    return inner + (inner.ends_with('*') ? "" : " ") + suffix;
  };
  if (const auto* pointer = std::get_if<ast::PointerType>(&type.form))
    return withSuffix(*pointer->target, type.isConst ? "*const" : "*");
  if (const auto* reference = std::get_if<ast::ReferenceType>(&type.form)) {
    return withSuffix(*reference->target, reference->kind == ast::ReferenceKind::Lvalue ? "&" : "&&");
  }
  const std::string prefix = type.isConst ? "const " : "";
  if (const auto* builtin = std::get_if<ast::Builtin>(&type.form)) {
    return prefix + (*builtin == ast::Builtin::UnsignedInt ? "unsigned int" : nameOf(cx.types.of(*builtin)));
  }
  const auto* named = std::get_if<ast::NamedType>(&type.form);
  if (named == nullptr || named->isElaborated || named->name.parts.back().arguments) refusePretty(span);
  const Entity& entity = resolveName(cx, named->name, Want::TypeOrScope).first();
  if (named->name.parts.size() > 1 && entity.home->name != "std") refusePretty(span);
  return prefix + prettyScope(entity.home, span) + std::string(entity.name);
}

std::string prettyName(Context& cx, const Function& function, Span span) {
  if (function.primary != nullptr || function.purpose == Purpose::Conversion) refusePretty(span);
  const ast::FunctionType& written = function.definition.as<ast::Function>().type;
  std::string text = function.isVirtual()                               ? "virtual "
                     : function.owner() != nullptr && !function.hasThis ? "static "
                                                                        : "";
  if (written.result != nullptr) {
    text += prettyType(cx, *written.result, span);
    if (!text.ends_with('*') && !text.ends_with('&')) text += ' ';
  }
  text += prettyScope(function.home, span) + std::string(function.name) + "(";
  for (const ast::Parameter& parameter : written.parameters)
    text += (text.ends_with('(') ? "" : ", ") + prettyType(cx, *parameter.type, span);
  text += function.isConst ? ") const" : ")";
  if (function.referenceQualifier == ast::ReferenceKind::None) return text;
  return text + (function.referenceQualifier == ast::ReferenceKind::Lvalue ? " &" : " &&");
}

}  // namespace

std::optional<Value> functionName(Context& cx, Name identifier, Span span) {
  const bool isPretty = identifier == "__PRETTY_FUNCTION__";
  if (!isPretty && identifier != "__func__" && identifier != "__FUNCTION__") return std::nullopt;
  const Function* function = cx.function;
  if (function == nullptr || !function->definition) refuse(span, quote(identifier) + " outside a function");
  if (isPretty) return textValue(cx, prettyName(cx, *function, span), span);
  if (function->purpose == Purpose::Conversion) {
    return textValue(cx,
                     "operator " + (function->result->isPointer() ? nameOf(function->result->target) + " *"
                                                                  : nameOf(function->result)),
                     span);
  }
  return textValue(cx, std::string(function->name), span);
}

}  // namespace playground::semantics
