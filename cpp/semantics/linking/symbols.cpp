// The key by which each unit finds the same function, static or type. A part of a key that has a Symbol of its own is
// given by that one's address, so keys stay short however deep templates nest.
#include "semantics/declarations/declarations.h"
#include "semantics/linking/linker.h"
#include "semantics/templates/templates.h"

namespace playground::semantics {
namespace {

std::string idOf(const void* address) { return say("{},", reinterpret_cast<std::uintptr_t>(address)); }

std::string typeKey(Context& cx, const Type* type) {
  return type == nullptr ? "" : (type->isConst ? "const " : "") + idOf(&symbolOf(cx, type));
}

// What only this unit can name has the unit in its key.
std::string scopeKey(Context& cx, const Scope* scope) {
  if (scope->record != nullptr) return typeKey(cx, scope->record->type);
  if (scope->function != nullptr) return idOf(&symbolOf(cx, *scope->function));
  if (scope->parent == nullptr) return "";
  if (scope->isUnnamed() || scope->kind == ScopeKind::Template) return idOf(&cx);
  return scopeKey(cx, scope->parent) + (scope->kind == ScopeKind::Namespace ? say("{}::", scope->name) : "");
}

std::string argumentsKey(Context& cx, const TemplateArguments& arguments) {
  std::string key = "<";
  for (const TemplateArgument& argument : arguments) {
    key += say("{}={}", typeKey(cx, argument.type), argument.value);
    if (argument.named != nullptr) key += scopeKey(cx, argument.named->home).append(argument.named->name);
    if (argument.kind == ArgumentKind::Pack) key += argumentsKey(cx, argument.pack);
    key += ';';
  }
  return key + ">";
}

// A type with no name of its own, or one inside a function, is known by where it is written.
std::string nameKey(Context& cx, const Entity& entity, bool isLambda) {
  if (entity.span.file == kNoFile) return idOf(&entity);
  const bool isLocal = entity.home->kind != ScopeKind::Namespace && entity.owner() == nullptr;
  if (isLambda || isLocal || entity.name.starts_with(ast::kUnnamedTypePrefix))
    return say("{}@{}:{}", scopeKey(cx, entity.home), entity.span.file, entity.span.begin);
  const std::string name = scopeKey(cx, entity.home).append(entity.name);
  return name + variantOf(cx, name);
}

std::string keyOf(Context& cx, const Type* type) {
  if (type->isEnum()) return "enum " + nameKey(cx, *type->enumeration, false);
  if (const Class* record = type->record)
    return "class " + nameKey(cx, *record, record->isLambda) + argumentsKey(cx, record->arguments);
  std::string key = say("{} {} {} {} {}", static_cast<int>(type->kind), static_cast<int>(type->builtin), type->length,
                        type->isVariadic, typeKey(cx, type->target));
  for (const Type* parameter : type->parameters) key += typeKey(cx, parameter);
  return key;
}

std::string keyOf(Context& cx, Function& function) {
  const Function& declared = function.primary != nullptr ? *function.primary : function;
  const bool isStatic = declared.source && declared.source.declaration->specifiers.isStatic;
  std::string key = isStatic && function.owner() == nullptr && !function.isLibrary() ? idOf(&cx) : "";
  key += say("{}{} {} {} {} {}(", scopeKey(cx, function.home), function.name, function.isConst, function.isVariadic,
             function.isDeleting, static_cast<int>(function.referenceQualifier));
  for (const Parameter& parameter : parametersOf(cx, function)) key += typeKey(cx, parameter.type);
  if (function.primary != nullptr) key += argumentsKey(cx, function.arguments);
  if (function.forwardsTo != nullptr) key += ">" + idOf(&symbolOf(cx, *function.forwardsTo));
  const bool isNamedByResult = function.purpose == Purpose::Conversion && function.source &&
                               !hasPlaceholder(*writtenResult(function.source.as<ast::Function>()));
  return isNamedByResult ? key + typeKey(cx, function.result) : key;
}

std::string keyOf(Context& cx, Variable& variable) {
  std::string key =
      say("variable {}{}{}", variable.isPrivateToUnit ? idOf(&cx) : "", scopeKey(cx, variable.home), variable.name);
  for (Entity* namesake : membersNamed(*variable.home, variable.name)) {
    const Template* pattern = namesake->as<Template>();
    if (pattern == nullptr) continue;
    for (const auto& [arguments, instance] : pattern->instances) {
      if (instance == &variable) key += argumentsKey(cx, arguments);
    }
  }
  return key;
}

// Two things of one unit never share a Symbol. Two lambdas from one macro have the same key, for one.
Symbol& findSymbol(Context& cx, std::string key) {
  for (;; key += '\'') {
    Symbol*& symbol = cx.linker.symbols[key];
    if (symbol == nullptr) symbol = cx.arena.make<Symbol>();
    if (std::exchange(symbol->lastAskedBy, &cx) != &cx) return *symbol;
  }
}

template <typename Subject>
Symbol& symbolIn(Context& cx, Symbol*& known, Subject& subject) {
  if (known == nullptr)
    known = cx.linker.hasSeveralUnits ? &findSymbol(cx, keyOf(cx, subject)) : cx.arena.make<Symbol>();
  return *known;
}

}  // namespace

Symbol& symbolOf(Context& cx, Function& function) { return symbolIn(cx, function.symbol, function); }
Symbol& symbolOf(Context& cx, Variable& variable) { return symbolIn(cx, variable.symbol, variable); }
Symbol& symbolOf(Context& cx, const Type* type) { return symbolIn(cx, type->plain->symbol, type->plain); }

}  // namespace playground::semantics
