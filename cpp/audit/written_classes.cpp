#include "audit/written_classes.h"

#include <algorithm>

namespace playground::audit {
namespace {

void addClasses(const ast::Declarations& declarations, const std::string& prefix, std::vector<WrittenClass>& found) {
  for (const ast::Declaration* declaration : declarations) {
    if (!declaration->span.isUser()) continue;
    if (const auto* space = std::get_if<ast::Namespace>(&declaration->form)) {
      addClasses(space->members, space->name.empty() ? prefix : prefix + std::string(space->name) + "::", found);
    }
    const auto* written = std::get_if<ast::Class>(&declaration->form);
    if (written == nullptr || !written->isDefinition || written->name.parts.size() != 1) continue;
    const ast::NamePart& name = written->name.parts[0];
    if (!name.arguments) found.push_back({prefix + std::string(name.identifier), declaration});
  }
}

}  // namespace

bool WrittenClass::declaresFunction(Name identifier, bool mustBeTemplate) const {
  return std::ranges::any_of(definition().members, [&](const ast::Declaration* member) {
    const auto* function = std::get_if<ast::Function>(&member->form);
    return function != nullptr && function->name.parts.back().identifier == identifier &&
           (!mustBeTemplate || !member->templates.empty());
  });
}

bool WrittenClass::takesOneType() const {
  if (declaration->templates.empty()) return false;
  const std::vector<ast::TemplateParameter>& parameters = declaration->templates[0].parameters;
  return !parameters.empty() && parameters[0].kind == ast::TemplateParameterKind::Type;
}

std::vector<WrittenClass> writtenClasses(const ast::Declarations& declarations) {
  std::vector<WrittenClass> found;
  addClasses(declarations, {}, found);
  return found;
}

}  // namespace playground::audit
