#include "syntax/snippets/name_clashes.h"

#include "syntax/headers/library_index.h"
#include "syntax/headers/real_globals.h"

namespace playground::syntax {
namespace {

std::vector<Name> namesDeclaredBy(const ast::Declaration& declaration) {
  const auto& form = declaration.form;
  if (const auto* alias = std::get_if<ast::Alias>(&form)) return {alias->name.identifier};
  if (const auto* space = std::get_if<ast::Namespace>(&form)) return {space->name};
  if (const auto* enumeration = std::get_if<ast::Enum>(&form)) {
    std::vector names{enumeration->name.identifier};
    for (const ast::Enumerator& enumerator : enumeration->enumerators) names.push_back(enumerator.name);
    return names;
  }
  const ast::QualifiedName* name = qualifiedNameOf(declaration);
  if (name == nullptr || name->parts.size() != 1 || !name->parts[0].isIdentifier()) return {};
  return {name->parts[0].identifier};
}

// A function that takes one of the snippet's classes only adds an overload.
bool isMereOverload(const ast::Declaration& declaration) {
  const auto* function = std::get_if<ast::Function>(&declaration.form);
  const auto isBuiltin = [](const ast::Parameter& one) {
    const auto* pointer = std::get_if<ast::PointerType>(&one.type->form);
    return std::holds_alternative<ast::Builtin>((pointer != nullptr ? pointer->target : one.type)->form);
  };
  return function != nullptr && declaration.templates.empty() &&
         !std::ranges::all_of(function->type.parameters, isBuiltin);
}

}  // namespace

bool needsOwnNamespace(const Snippet& snippet) {
  const bool seesLibrary = std::ranges::any_of(snippet.atFileScope, [](const ast::Declaration* declaration) {
    return std::holds_alternative<ast::UsingDirective>(declaration->form);
  });
  const auto isDisputed = [&](Name name) {
    return isRealGlobal(name) || (seesLibrary && (findLibraryName(name) != nullptr || isAbsentName(name)));
  };
  return std::ranges::any_of(snippet.atFileScope, [&](const ast::Declaration* declaration) {
    return declaration->span.file == snippet.file && !mustBeGlobal(*declaration) && !isMereOverload(*declaration) &&
           std::ranges::any_of(namesDeclaredBy(*declaration), isDisputed);
  });
}

bool mustBeGlobal(const ast::Declaration& declaration) {
  constexpr Name kLibraryNamespaces = "std __rt java";
  if (const auto* space = std::get_if<ast::Namespace>(&declaration.form))
    return isAmong(space->name, kLibraryNamespaces);
  const ast::QualifiedName* name = qualifiedNameOf(declaration);
  if (name == nullptr || name->parts.empty()) return false;
  const Name first = name->parts[0].identifier;
  return name->parts.size() > 1 ? isAmong(first, kLibraryNamespaces) : first.starts_with("operator ");
}

}  // namespace playground::syntax
