#include "trials/written_classes.h"

#include <algorithm>

#include "syntax/parse.h"

namespace playground::trials {
namespace {

void addWritten(const ast::Declarations& declarations, const std::string& prefix, WrittenProgram& program) {
  for (const ast::Declaration* declaration : declarations) {
    if (!declaration->span.isUser()) continue;
    if (const auto* space = std::get_if<ast::Namespace>(&declaration->form)) {
      addWritten(space->members, space->name.empty() ? prefix : prefix + std::string(space->name) + "::", program);
    }
    const auto* function = std::get_if<ast::Function>(&declaration->form);
    if (function != nullptr && function->body != nullptr && function->name.parts.size() == 1)
      program.functions.push_back({prefix + std::string(function->name.parts[0].identifier), declaration});
    const auto* written = std::get_if<ast::Class>(&declaration->form);
    if (written == nullptr || !written->isDefinition || written->name.parts.size() != 1) continue;
    const ast::NamePart& name = written->name.parts[0];
    if (!name.arguments) program.classes.push_back({prefix + std::string(name.identifier), declaration});
  }
}

}  // namespace

bool WrittenClass::declaresFunction(Name identifier) const {
  return std::ranges::any_of(definition().members, [&](const ast::Declaration* member) {
    const auto* function = std::get_if<ast::Function>(&member->form);
    return function != nullptr && function->name.parts.back().identifier == identifier;
  });
}

bool WrittenClass::derivesFrom(const WrittenClass& base) const {
  return std::ranges::any_of(definition().bases, [&](const ast::Base& one) {
    return nameOf(one.type) != nullptr && nameOf(one.type)->identifier == base.name();
  });
}

bool WrittenClass::takesOneType() const {
  if (declaration->templates.empty()) return false;
  const std::vector<ast::TemplateParameter>& parameters = declaration->templates[0].parameters;
  return !parameters.empty() && parameters[0].kind == ast::TemplateParameterKind::Type;
}

bool WrittenProgram::mentions(Span span, Name name) const {
  return std::ranges::count(unit->within(span), name, &syntax::Token::text) > 0;
}

std::string WrittenProgram::allText() const {
  std::string text;
  for (const FileId file : unit->includes.files()) text.append(textOf(file)).append("\n");
  return text;
}

const WrittenFunction* WrittenProgram::main() const {
  const auto found = std::ranges::find(functions, "main", &WrittenFunction::path);
  return found == functions.end() ? nullptr : &*found;
}

WrittenProgram readProgram(const Project& project, Arena& arena) {
  const ast::Program parsed = parse(project, arena);
  WrittenProgram program{parsed.mainUnit().written};
  addWritten(parsed.mainUnit().declarations, {}, program);
  return program;
}

Span placeIn(const Project& project, const WrittenProgram& program, const WrittenClass& written) {
  const Span whole = written.declaration->span;
  const Span name = written.definition().name.span;
  const std::size_t found = project.files[whole.file - kUserFile].text.find(program.textOf(whole));
  if (found == std::string_view::npos) return {whole.file};
  const auto start = static_cast<std::uint32_t>(found);
  return {whole.file, start + name.begin - whole.begin, start + name.end - whole.begin};
}

const ast::NamePart* nameOf(const ast::Type* type) {
  if (type == nullptr) return nullptr;
  if (const auto* reference = std::get_if<ast::ReferenceType>(&type->form)) type = reference->target;
  const auto* named = std::get_if<ast::NamedType>(&type->form);
  return named == nullptr ? nullptr : &named->name.parts.back();
}

}  // namespace playground::trials
