// templates.h: template arguments, and the instances that they choose.
#pragma once

#include "semantics/values/value.h"
#include "source/function_ref.h"

namespace playground::semantics {

// ---- packs.cpp

Pack* findPack(const Context& cx, Name name);
// Runs `work` for each element of the packs among `identifiers`, in a scope where their names mean that element.
void forEachElement(Context& cx, const std::vector<Name>& identifiers, Span span, FunctionRef<void()> work);

// The same, or just once for what is no pattern.
inline void expand(Context& cx, const ast::Expansion& expansion, Span span, FunctionRef<void()> work) {
  expansion ? forEachElement(cx, *expansion, span, work) : work();
}

// ---- template_arguments.cpp
//
// Arguments are either a flat list, as written, or matched: one for each parameter, with Packs and Unknowns.

inline TemplateArgument typeArgument(const Type* type) { return {.kind = ArgumentKind::Type, .type = type}; }
// The parser cannot always tell whether a lone name is a type, a template or a value. Null for any other argument.
const ast::QualifiedName* loneName(const ast::TemplateArgument& argument);
TemplateArgument resolveArgument(Context& cx, const ast::TemplateArgument& argument);
TemplateArguments resolveArguments(Context& cx, const std::vector<ast::TemplateArgument>& arguments, Span span);
TemplateArguments flatten(const TemplateArguments& matched);
// Nothing if there are too many, or one is of the wrong kind.
std::optional<TemplateArguments> matchArguments(const ast::TemplateHeader& header, const TemplateArguments& flat);
// Supplies defaults from `declarations` and converts values. False if one stays unknown.
bool completeArguments(Context& cx, std::span<const Source> declarations, TemplateArguments& matched);
// A scope in which the parameters name the arguments.
Scope* bindArguments(Context& cx, const Source& source, const TemplateArguments& matched);
bool meetsConstraint(Context& cx, const Source& source, Scope* bound);
// Arguments that equal nothing else, for comparing one template with another.
TemplateArguments inventArguments(Context& cx, const ast::TemplateHeader& header);
const Type* inventType(Context& cx);

// ---- class_templates.cpp: alias and variable templates too

void declareTemplate(Context& cx, const Source& source, const ast::NamePart& name, Scope& home, bool isDefinition);
// A member of a class template, defined outside it. False if `source` is not one.
bool declareOutsideMember(Context& cx, const Source& source, const ast::QualifiedName& name);
Entity& instantiate(Context& cx, Template& pattern, const TemplateArguments& flat, Span span);
// The specialisation or primary template that defines an instance, with its parameters bound.
Source chooseDefinition(Context& cx, Template& pattern, const TemplateArguments& matched, Span span);
void addOutsideMembers(Context& cx, Class& instance);
// The template behind a name, which inside a class template is also the name of the instance.
Template* templateOf(Entity& entity);

// ---- function_templates.cpp

// Each gives null if deduction or substitution fails.
Function* instanceFor(Context& cx, Function& pattern, TemplateArguments matched);
Function* deduceForCall(Context& cx, Function& pattern, const std::optional<TemplateArguments>& given,
                        ValueSpan arguments);
Function* deduceForType(Context& cx, Function& pattern, const std::optional<TemplateArguments>& given,
                        const Type* functionType);
Function* deduceConversion(Context& cx, Function& pattern, const Type* target);
bool declareSameTemplate(Context& cx, const Source& first, const Source& second);

// ---- template_declarations.cpp

// Of a user's template that has just been declared: see template_checker.h. A mistake goes to `cx.templateError`.
void checkTemplateDefinition(Context& cx, const ast::Declaration& declaration);

// ---- partial_ordering.cpp

// Compares the last `count` parameters that the call fills.
bool isMoreSpecialized(Context& cx, const Function& first, const Function& second, std::size_t operandCount);

// ---- guides.cpp

void declareGuide(Context& cx, const Source& source);
// The instance of a class template that is named without arguments and built from these.
const Type* deduceClass(Context& cx, Template& pattern, ast::InitializerStyle style, ValueSpan written, Span span);

// ---- placeholder_types.cpp

bool hasPlaceholder(const ast::Type& type);
const Type* deduceAuto(Context& cx, const ast::Type& type, const Value& value);
// The type of something declared with these arguments. Deduces `auto`, a class template's arguments and a length.
const Type* declaredType(Context& cx, const ast::Type& type, ast::InitializerStyle style, ValueSpan arguments);
// Whether the type depends on the initializer, other than by its length.
bool needsDeduction(Context& cx, const ast::Type& type);

}  // namespace playground::semantics
