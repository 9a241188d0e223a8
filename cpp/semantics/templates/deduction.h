// deduction.h: finds template arguments by laying a written type over a real one.
//
// A false result means that the two cannot match. A true one is only a proposal: the caller substitutes the arguments
// and checks the outcome, so parts that deduce nothing need no care here.
#pragma once

#include "semantics/templates/templates.h"
#include "source/function_ref.h"

namespace playground::semantics {

class Deduction {
 public:
  // A call may add const and convert to a base. Matching one template against another may not.
  enum class Mode : std::uint8_t { Call, Exact };

  // `given` are matched arguments, which are then not deduced; a given pack may still grow.
  Deduction(Context& cx, const Source& source, Mode mode, TemplateArguments given = {});

  bool fromType(const ast::Type& pattern, const Type* actual);
  bool fromArguments(const std::vector<ast::TemplateArgument>& patterns, const TemplateArguments& flat);
  bool fromParameters(const std::vector<ast::Parameter>& patterns, const std::vector<const Type*>& actual);
  // As a parameter receives an argument.
  bool fromValue(const ast::Type& pattern, const Value& value);
  bool fromCall(const std::vector<ast::Parameter>& parameters, ValueSpan arguments);

  // Runs `match` for 0 to `count`, and gathers what each finds into the packs among `identifiers`.
  bool fromEach(const std::vector<Name>& identifiers, std::size_t count, FunctionRef<bool(std::size_t)> match);

  // The first `count` parameters are a class's, so `T&&` takes only an rvalue.
  void keepFromForwarding(std::size_t count) { firstForwarding_ = count; }

  [[nodiscard]] const TemplateArguments& arguments() const { return arguments_; }
  [[nodiscard]] const Type* placeholder() const { return placeholder_; }

 private:
  [[nodiscard]] std::optional<std::size_t> indexOf(Name name) const;
  [[nodiscard]] std::optional<std::size_t> indexOf(const ast::QualifiedName& name) const;
  [[nodiscard]] NameTest isOpen() const;
  [[nodiscard]] bool isDeducible(const ast::Type& pattern) const;
  [[nodiscard]] bool isForwarding(const ast::Type& pattern) const;
  bool bind(std::size_t index, const TemplateArgument& argument);
  bool equalsAsWritten(const ast::TemplateArgument& pattern, const TemplateArgument& actual);
  bool fromArgument(const ast::TemplateArgument& pattern, const TemplateArgument& actual);
  bool fromName(const ast::QualifiedName& name, const Type* actual);
  bool fromInstance(const ast::QualifiedName& name, Template* expected, Class& actual);
  bool fromAlias(const ast::NamePart& part, const Template& alias, const Type* actual);
  bool fromList(const ast::Type& pattern, const BracedList& list);
  bool fromOverloads(const ast::Type& pattern, const Value& value);
  Template* templateNamed(const ast::QualifiedName& name);

  Context& cx_;
  Source source_;
  Mode mode_;
  TemplateArguments arguments_;
  std::vector<bool> isGiven_;
  const Type* placeholder_ = nullptr;
  std::size_t firstForwarding_ = 0;
  bool mayUseBase_ = false;
};

// The type inside any reference.
inline const ast::Type& withoutReference(const ast::Type& type) {
  const auto* reference = std::get_if<ast::ReferenceType>(&type.form);
  return reference != nullptr ? *reference->target : type;
}

}  // namespace playground::semantics
