// written_classes.h: the classes and functions that a student's text defines, as they were written.
#pragma once

#include <string>
#include <vector>

#include "source/arena.h"
#include "syntax/ast.h"
#include "syntax/slips/written_text.h"

namespace playground::trials {

struct WrittenClass {
  std::string path;  // with its namespaces: "my::Ptr"
  const ast::Declaration* declaration = nullptr;

  [[nodiscard]] const ast::Class& definition() const { return std::get<ast::Class>(declaration->form); }
  [[nodiscard]] Name name() const { return definition().name.parts.back().identifier; }
  [[nodiscard]] bool declaresFunction(Name identifier) const;
  [[nodiscard]] bool derivesFrom(const WrittenClass& base) const;
  // Whether it is a template that can be used as `Name<T>`.
  [[nodiscard]] bool takesOneType() const;
};

struct WrittenFunction {
  std::string path;
  const ast::Declaration* declaration = nullptr;

  [[nodiscard]] const ast::Function& function() const { return std::get<ast::Function>(declaration->form); }
  [[nodiscard]] Name name() const { return function().name.parts.back().identifier; }
};

// What lies at file scope or in a namespace, other than specialisations of classes and members defined outside theirs.
struct WrittenProgram {
  const syntax::WrittenText* unit;  // the one with `main`
  std::vector<WrittenClass> classes{};
  std::vector<WrittenFunction> functions{};

  [[nodiscard]] const Project& project() const { return unit->project->project(); }
  [[nodiscard]] std::string_view textOf(Span span) const { return unit->at(span); }
  [[nodiscard]] std::string_view textOf(FileId file) const { return unit->project->text(file); }
  // Of all its files, in no order that a compiler would take.
  [[nodiscard]] std::string allText() const;
  [[nodiscard]] bool mentions(Span span, Name name) const;
  [[nodiscard]] const WrittenFunction* main() const;
};

WrittenProgram readProgram(const Project& project, Arena& arena);

// Of the class's name in the project that the program was made from. A snippet has it in another place.
Span placeIn(const Project& project, const WrittenProgram& program, const WrittenClass& written);

// The last part of a type's name, as `Ptr<T>` is of `const my::Ptr<T>&`; null if it has none.
const ast::NamePart* nameOf(const ast::Type* type);

}  // namespace playground::trials
