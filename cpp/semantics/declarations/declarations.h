// declarations.h: entering declarations into scopes, and checking their definitions.
#pragma once

#include "semantics/values/value.h"

namespace playground::semantics {

// ---- declarations.cpp

// The first `boundHeaders` template headers belong to enclosing classes, and are bound in the current scope.
void declare(Context& cx, const ast::Declaration& declaration, std::size_t boundHeaders = 0);
// `List::find`, for a member that is defined outside its class or namespace; else null.
const ast::QualifiedName* nameOfOutsideDefinition(const ast::Declaration& declaration);
// Null for a constructor, a class and a function whose result follows `->`.
const ast::Type* typeBeforeName(const ast::Declaration& declaration);
void describeEntity(Entity& entity, const ast::Declaration& declaration);
// The scope for a definition outside `home`: that one, with the template parameters that are bound here.
Scope* reenter(Context& cx, Scope& home);
// Whether definitions here are checked only if used, as in templates and the library.
bool isOnDemand(const Scope* scope, Span span);
bool isInTemplate(const Scope* scope);
// Of a member that is defined outside its class, which may be an instance of a template.
void requireSpecializationHeader(const Scope& qualifier, const ast::Declaration& declaration, Span name);
// `template <>`, with no parameters left: an ordinary definition, which only one unit may have.
bool isFullSpecialization(const ast::Declaration& declaration);

// ---- enums.cpp

void declareEnum(Context& cx, const ast::Declaration& declaration);

// ---- variables.cpp

// Whether a variable is an object that can be made: complete, not abstract, and not too large.
void requireObjectType(Context& cx, const Type* type, Span span);
const Type* typeOfVariable(Context& cx, const ast::Declaration& declaration, ValueSpan arguments);
// For `cx.constantWanted`: what the variable is, if its initializer must be a constant.
const char* constantRequirement(const Context& cx, const ast::Declaration& declaration);
// Returns the initializer to use, which for a const is its value if that can be worked out.
ir::Node* noteConstant(Context& cx, Variable& variable, ir::Node* initializer);
// What `alignas` asks of a declaration, or 1.
std::int64_t alignmentAsked(Context& cx, const ast::Declaration& declaration);
Variable& addLocal(Context& cx, Name name, Span span, const Type* type, ir::LocalKind kind);
ir::Node* declareNode(Context& cx, Variable& variable, ir::Node* initializer, Span span);
// `source` stands in for the initializer, in a range-for. Returns the variable, and adds statements to `code`.
Variable& declareLocal(Context& cx, const ast::Declaration& declaration, Nodes& code, const Value* source = nullptr);
// A variable of the compiler's own that holds or, as a reference, names `value`.
Value declareHidden(Context& cx, const Type* type, const Value& value, Nodes& code, Span span = {});
Value variableValue(Context& cx, Variable& variable, Span span);

// ---- structured_bindings.cpp

void declareBindings(Context& cx, const std::vector<ast::NamePart>& names, Variable& whole, Nodes& code);

// ---- statics.cpp

void declareStatic(Context& cx, const ast::Declaration& declaration);
Variable& declareStaticLocal(Context& cx, const ast::Declaration& declaration, Nodes& code);
void defineOnDemand(Context& cx, Variable& variable);
Value staticValue(Context& cx, Variable& variable, Span span);

// ---- snippet_body.cpp

void addLateVariables(Context& cx, Function& main);
// A text whose `main` is misspelt is a snippet that does nothing, and would end with nothing wrong.
void warnIfNothingIsCalled(Context& cx, const Function& main);

// ---- functions.cpp

// Returns null for a friend that declares nothing new.
Function* declareFunction(Context& cx, const Source& source);
// The one that an explicit instantiation names.
Function* findInstance(Context& cx, const Source& source);

// ---- instantiations.cpp

// `template class List<int>;` makes code that other units can use without seeing the template's definitions.
void instantiateExplicitly(Context& cx, const Source& source);

// ---- function_rules.cpp: what C++ forbids of a user's function, where the checker itself would not mind

void checkFunctionRules(const Function& function);
void checkRedeclaration(Context& cx, Function& earlier, Function& later);

// ---- signatures.cpp

// Declares them in the current scope, with locals if `function` is given.
std::vector<Parameter> declareParameters(Context& cx, const ast::FunctionType& type, Function* function = nullptr);
void readSignature(Context& cx, Function& function);
const std::vector<Parameter>& parametersOf(Context& cx, Function& function);
bool haveSameParameters(Context& cx, Function& first, Function& second);
const ast::Type* writtenResult(const ast::Function& function);
const Type* resultOf(Context& cx, Function& function, Span span);
const Type* typeOf(Context& cx, Function& function, Span span);
bool isNoexcept(Context& cx, Function& function);

// ---- bodies.cpp

// Its place in the program, which alone does not ask for a definition.
const ir::Function* addressOfCode(Context& cx, Function& function);
// Marks it as part of the program, unless nothing is being evaluated.
const ir::Function* useFunction(Context& cx, Function& function);
// The same for one that only another unit may use.
void keepFunction(Context& cx, Function& function);
// The text that defines it, with template parameters bound; none if there is none.
Source definitionOf(Context& cx, Function& function);
void checkBody(Context& cx, Function& function);
Value parameterValue(Context& cx, Function& function, std::size_t index);
void finishFunction(Context& cx, Function& function);

}  // namespace playground::semantics
