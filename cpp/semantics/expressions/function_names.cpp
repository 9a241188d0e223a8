// `__func__`, `__FUNCTION__` and `__PRETTY_FUNCTION__`, as clang spells them.
#include "semantics/declarations/declarations.h"
#include "semantics/expressions/expressions.h"

namespace playground::semantics {
namespace {

// Clang prints a signature as it was written, and template arguments as what they are.
class PrettyPrinter {
 public:
  PrettyPrinter(Context& cx, Span span) : cx_(cx), span_(span) {}

  std::string signature(const Function& function) {
    if (function.purpose == Purpose::Conversion) giveUp();
    const ast::FunctionType& written = function.definition.as<ast::Function>().type;
    std::string text = function.isVirtual()                               ? "virtual "
                       : function.owner() != nullptr && !function.hasThis ? "static "
                                                                          : "";
    if (written.result != nullptr) {
      text += asWritten(*written.result);
      if (!text.ends_with('*') && !text.ends_with('&')) text += ' ';
    }
    text += qualifier(function.home) + std::string(function.name) + "(";
    for (const ast::Parameter& parameter : written.parameters) {
      if (parameter.expansion) giveUp();
      text += (text.ends_with('(') ? "" : ", ") + asWritten(*parameter.type);
    }
    text += function.isConst ? ") const" : ")";
    if (function.referenceQualifier != ast::ReferenceKind::None)
      text += function.referenceQualifier == ast::ReferenceKind::Lvalue ? " &" : " &&";
    return text + bindings(function);
  }

 private:
  [[noreturn]] void giveUp() const { refuse(span_, "`__PRETTY_FUNCTION__` in a lambda, or with such types"); }

  static std::string withSuffix(const std::string& inner, const Type* type) {
    const char* suffix = type->isPointer() ? (type->isConst ? "*const" : "*") : type->isLvalueReference() ? "&" : "&&";
    return inner + (inner.ends_with('*') ? "" : " ") + suffix;
  }

  template <typename Range, typename Print>
  static std::string listed(const Range& items, Print print) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : ", ") + print(item);
    return text;
  }

  std::string qualifier(const Scope* scope) {
    if (scope->parent == nullptr || scope->kind == ScopeKind::Template) return "";
    if (scope->record != nullptr) return real(scope->record->type) + "::";
    if (scope->kind != ScopeKind::Namespace || scope->name.empty()) giveUp();
    return qualifier(scope->parent) + std::string(scope->name) + "::";
  }

  std::string real(const TemplateArgument& argument) {
    if (argument.kind == ArgumentKind::Type) return real(argument.type);
    if (argument.kind != ArgumentKind::Value || argument.type != cx_.types.integer()) giveUp();
    return std::to_string(argument.value);
  }

  std::string real(const Type* type) {
    if (type->isPointer() || type->isReference()) return withSuffix(real(type->target), type);
    const std::string prefix = type->isConst ? "const " : "";
    if (type->builtin == ast::Builtin::UnsignedInt) return prefix + "unsigned int";
    if (type->isArithmetic() || type->isVoid()) return nameOf(type);
    if (!type->isClass() || type->record->isLambda) giveUp();
    const Class& record = *type->record;
    if (isStd(record, "string")) return prefix + "std::basic_string<char>";
    if (record.isLibrary() && !isStd(record, "shared_ptr") && !isStd(record, "weak_ptr")) giveUp();
    std::string name = prefix + qualifier(record.home) + std::string(record.name);
    if (record.primary == nullptr) return name;
    // Clang leaves out the arguments that equal their defaults.
    if (record.isSpecialized || record.primary->declarations[0].header->parameters.back().defaultArgument) giveUp();
    return name + "<" + listed(record.arguments, [&](const auto& one) { return real(one); }) + ">";
  }

  std::string asWritten(const ast::Type& type) {
    if (const auto* pointer = std::get_if<ast::PointerType>(&type.form))
      return withSuffix(asWritten(*pointer->target), resolveType(cx_, type));
    if (const auto* reference = std::get_if<ast::ReferenceType>(&type.form)) {
      const Type stated{.kind = reference->kind == ast::ReferenceKind::Lvalue ? TypeKind::LvalueReference
                                                                              : TypeKind::RvalueReference};
      return withSuffix(asWritten(*reference->target), &stated);
    }
    if (std::holds_alternative<ast::Builtin>(type.form)) return real(resolveType(cx_, type));
    const auto* named = std::get_if<ast::NamedType>(&type.form);
    if (named == nullptr || named->isElaborated || named->name.isGlobal) giveUp();
    return (type.isConst ? "const " : "") + asWritten(named->name);
  }

  std::string asWritten(const ast::QualifiedName& name) {
    const ast::NamePart& last = name.parts.back();
    const bool saysStd = name.parts.size() == 2 && name.parts[0].identifier == "std";
    if ((name.parts.size() > 1 && !saysStd) || last.identifier.starts_with(ast::kInventedParameterPrefix)) giveUp();
    const std::string text = (saysStd ? "std::" : "") + std::string(last.identifier);
    if (last.arguments) {
      return text + "<" +
             listed(*last.arguments,
                    [&](const ast::TemplateArgument& one) {
                      if (one.type == nullptr || one.expansion) giveUp();
                      return asWritten(*one.type);
                    }) +
             ">";
    }
    Entity& entity = resolveName(cx_, name, LookupFilter::TypeOrScope).first();
    if (const Class* record = entity.as<Class>(); record != nullptr && record->primary != nullptr) {
      return text + "<" +
             listed(record->primary->source.header->parameters, [](const auto& one) { return std::string(one.name); }) +
             ">";
    }
    if (entity.owner() != nullptr && isOnDemand(entity.home, span_)) giveUp();
    return saysStd ? text : qualifier(entity.home) + text;
  }

  // " [T = int, U = char]"
  std::string bindings(const Function& function) {
    std::vector<std::string> all;
    const auto add = [&](const ast::TemplateHeader& header, const TemplateArguments& arguments) {
      for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (header.parameters[i].name.empty()) giveUp();
        all.push_back(std::string(header.parameters[i].name) + " = " + real(arguments[i]));
      }
    };
    const Class* owner = function.owner();
    const bool isSpecialized = std::ranges::any_of(function.definition.declaration->templates,
                                                   [](const auto& one) { return one.parameters.empty(); });
    if (isSpecialized || (isOnDemand(function.source.scope, span_) && function.primary == nullptr &&
                          (owner == nullptr || owner->primary == nullptr)))
      giveUp();
    if (owner != nullptr && owner->primary != nullptr) add(*owner->primary->source.header, owner->arguments);
    if (function.primary != nullptr) add(*function.primary->source.header, function.arguments);
    return all.empty() ? "" : " [" + listed(all, std::identity{}) + "]";
  }

  Context& cx_;
  Span span_;
};

}  // namespace

std::optional<Value> functionName(Context& cx, Name identifier, Span span) {
  if (!isFunctionName(identifier)) return std::nullopt;
  const Function* function = cx.function;
  if (function == nullptr || !function->definition) refuse(span, quote(identifier) + " outside a function");
  if (identifier == "__PRETTY_FUNCTION__") return textValue(cx, PrettyPrinter(cx, span).signature(*function), span);
  if (function->purpose == Purpose::Conversion) {
    return textValue(cx,
                     "operator " + (function->result->isPointer() ? nameOf(function->result->target) + " *"
                                                                  : nameOf(function->result)),
                     span);
  }
  return textValue(cx, std::string(function->name), span);
}

}  // namespace playground::semantics
