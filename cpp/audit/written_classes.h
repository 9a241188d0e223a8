// written_classes.h: the classes that a student's text defines, as they were written.
#pragma once

#include <string>
#include <vector>

#include "syntax/ast.h"

namespace playground::audit {

struct WrittenClass {
  std::string path;  // with its namespaces: "my::Ptr"
  const ast::Declaration* declaration = nullptr;

  [[nodiscard]] const ast::Class& definition() const { return std::get<ast::Class>(declaration->form); }
  [[nodiscard]] const ast::NamePart& name() const { return definition().name.parts.back(); }
  [[nodiscard]] bool declaresFunction(Name identifier, bool mustBeTemplate = false) const;
  // Whether it is a template that can be used as `Name<T>`.
  [[nodiscard]] bool takesOneType() const;
};

// Those at file scope or in a namespace, other than specialisations.
std::vector<WrittenClass> writtenClasses(const ast::Declarations& declarations);

}  // namespace playground::audit
