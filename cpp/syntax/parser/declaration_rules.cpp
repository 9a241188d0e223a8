#include "syntax/parser/declaration_rules.h"

#include "source/diagnostic.h"
#include "syntax/token.h"

namespace playground::syntax {
namespace {

using ast::BodyKind;

class DeclarationRules {
 public:
  DeclarationRules(const ast::Declaration& declaration, const DeclarationContext& context)
      : declaration_(declaration), specifiers_(declaration.specifiers), context_(context), span_(declaration.span) {}

  void check() {
    const auto& form = declaration_.form;
    if (const auto* function = std::get_if<ast::Function>(&form)) checkFunction(*function);
    if (const auto* variable = std::get_if<ast::Variable>(&form)) checkVariable(*variable);
    if (const auto* record = std::get_if<ast::Class>(&form)) checkClass(*record);
    forbid(specifiers_.isFriend && !isInClass(), "`friend` belongs only inside a class.", "Remove it here.");
    forbid(specifiers_.isStatic && (specifiers_.isExtern || specifiers_.isFriend || specifiers_.isMutable),
           "`static` does not go together with `extern`, `friend` or `mutable`.");
    forbid(!declaration_.templates.empty() && context_.isInFunction,
           "A template cannot be declared inside a function, nor in a class that is.", "Move it outside.");
    forbid(
        isInClass() && std::holds_alternative<ast::UsingDirective>(form) && !std::get<ast::UsingDirective>(form).isEnum,
        "`using namespace` cannot stand inside a class.", "Move it above the class.");
  }

 private:
  [[nodiscard]] bool isInClass() const { return context_.kind == ScopeKind::Class; }

  void forbid(bool isBroken, const char* message, const char* advice = "") const {
    if (isBroken) fail("invalid", span_, message, advice);
  }

  void checkQualifier(const ast::QualifiedName& name) const {
    if (name.parts.size() < 2 || specifiers_.isFriend) return;
    forbid(isInClass(), "Inside its class, a member is declared by its name alone.",
           "Remove the class's name and the `::`.");
    forbid(context_.kind == ScopeKind::Block, "A name with `::` in it cannot be declared inside a function.");
    forbid(specifiers_.isStatic, "`static` belongs only on the declaration inside the class.", "Remove it here.");
  }

  void checkClass(const ast::Class& record) const {
    const auto hasInitializer = [](const ast::Declaration* member) {
      const auto* field = std::get_if<ast::Variable>(&member->form);
      return field != nullptr && !member->specifiers.isStatic &&
             field->initializer.style != ast::InitializerStyle::None;
    };
    const auto isVirtual = [](const ast::Declaration* member) { return member->specifiers.isVirtual; };
    forbid(record.isUnion && (!record.bases.empty() || std::ranges::any_of(record.members, isVirtual)),
           "A union has no bases and no virtual functions.");
    forbid(record.isUnion && std::ranges::count_if(record.members, hasInitializer) > 1,
           "Only one field of a union can have a default value.");
    if (declaration_.templates.empty() || record.name.parts.back().arguments || specifiers_.isFriend) return;
    const auto isOutOfOrder = [](const ast::TemplateParameter& one, const ast::TemplateParameter& next) {
      return one.isPack || (one.defaultArgument && !next.defaultArgument && !next.isPack);
    };
    // An earlier declaration may have given the later defaults, but hardly ever does.
    const auto& parameters = declaration_.templates.back().parameters;
    forbid(std::ranges::adjacent_find(parameters, isOutOfOrder) != parameters.end(),
           "A class template's parameters with defaults come after those without, and a pack comes last.");
  }

  void checkVariable(const ast::Variable& variable) {
    span_ = variable.name.span;
    checkQualifier(variable.name);
    const bool isField = isInClass() && !specifiers_.isStatic;
    const bool isReference = std::holds_alternative<ast::ReferenceType>(variable.type->form);
    forbid(specifiers_.isVirtual || specifiers_.isExplicit || specifiers_.isFriend,
           "A variable cannot be `virtual`, `explicit` or a `friend`.");
    forbid(specifiers_.isMutable && (!isField || variable.type->isConst || isReference),
           "Only a field that is not const can be `mutable`.");
    forbid(isField && (specifiers_.isInline || specifiers_.isConstexpr || specifiers_.isExtern),
           "A field cannot be `inline`, `constexpr` or `extern`.",
           "If all objects of the class are to share it, add `static`.");
    forbid(specifiers_.isInline && context_.kind == ScopeKind::Block, "A local variable cannot be `inline`.");
    forbid(specifiers_.isStatic && isInClass() && context_.isInFunction,
           "A class inside a function cannot have a static variable.", "Move the class outside.");
    forbid(isReference && context_.kind == ScopeKind::Block && !specifiers_.isExtern &&
               variable.initializer.style == ast::InitializerStyle::None,
           "A reference must be told what it refers to when it is declared.");
  }

  void checkMemberWords(const ast::Function& function) const {
    const bool isOutside = function.name.parts.size() > 1 && !specifiers_.isFriend;
    const char* word = specifiers_.isVirtual                 ? "virtual"
                       : specifiers_.isExplicit              ? "explicit"
                       : function.isOverride                 ? "override"
                       : function.isFinal                    ? "final"
                       : function.bodyKind == BodyKind::Pure ? "= 0"
                                                             : nullptr;
    if (word == nullptr || (isInClass() && !specifiers_.isFriend)) return;
    fail("invalid", span_,
         quoted(word) + (isOutside ? " belongs only on the declaration inside the class."
                                   : " belongs only on a member function, inside its class."),
         "Remove it here.");
  }

  // Its operands, the object included.
  void checkOperator(const ast::Function& function, Name name) const {
    const Name op = name.substr(sizeof "operator" - 1);
    if (op.starts_with(' ') || op.starts_with('"')) return;
    const auto& parameters = function.type.parameters;
    const bool isMember = isInClass() && !specifiers_.isFriend;
    const bool mustBeMember = isAmong(op, "= [] -> ()");
    if (isMember ? specifiers_.isStatic : mustBeMember && function.name.parts.size() == 1)
      fail("invalid", span_, quoted(name) + " must be a member function that is not static.");
    const auto isPack = [](const ast::Parameter& one) { return one.expansion.has_value(); };
    if (op == "()" || function.name.parts.size() > 1 || std::ranges::any_of(parameters, isPack)) return;
    forbid(std::ranges::any_of(parameters, &ast::Parameter::defaultValue),
           "An operator's parameters cannot have default arguments.");
    const bool isUnary = isAmong(op, "! ~ ->");
    const std::size_t count = parameters.size() + (isMember ? 1 : 0);
    if (count == 1 ? isUnary || isAmong(op, "+ - * & ++ --") : count == 2 && !isUnary) return;
    fail("invalid", span_,
         quoted(name) + " has the wrong number of parameters: they give it " + std::to_string(count) +
             (count == 1 ? " operand." : " operands."),
         isMember ? "In a member, the object itself is the first operand. To name both, make it a `friend`." : "");
  }

  void checkFunction(const ast::Function& function) {
    const ast::NamePart& last = function.name.parts.back();
    span_ = last.span;
    checkQualifier(function.name);
    checkMemberWords(function);
    const Name name = last.identifier;
    const ast::FunctionType& type = function.type;
    const bool isMember = isInClass() && !specifiers_.isFriend;
    const bool isConversion = last.conversionType != nullptr;
    const bool isDestructor = name.starts_with('~');
    const bool isConstructor = type.result == nullptr && last.isIdentifier();
    const bool isOutside = function.name.parts.size() > 1 && !specifiers_.isFriend;
    const Name className = context_.className;

    forbid(isMember && name == className && type.result != nullptr,
           "A constructor has no return type, not even `void`.");
    if (isDestructor && isMember && name.substr(1) != className)
      fail("invalid", span_, "The destructor of " + quoted(className) + " is named `~" + std::string(className) + "`.");
    forbid(isDestructor && (!type.parameters.empty() || type.result != nullptr),
           "A destructor has no parameters and no return type.");
    forbid(isConversion && (!type.parameters.empty() || type.result != nullptr),
           "A conversion has no parameters and no return type: it returns the type that follows `operator`.");
    forbid((isConstructor || isDestructor) && (type.isConst || specifiers_.isStatic),
           "A constructor or a destructor cannot be `const` or `static`.");
    forbid(specifiers_.isExplicit && !isConstructor && !isConversion,
           "Only a constructor or a conversion can be `explicit`.");
    forbid(specifiers_.isMutable, "Only a field can be `mutable`.");
    forbid(specifiers_.isVirtual && type.result != nullptr && std::holds_alternative<ast::AutoType>(type.result->form),
           "A virtual function cannot return `auto`.", "Write the return type out.");
    forbid(specifiers_.isStatic && context_.kind == ScopeKind::Block,
           "A function declared inside another cannot be `static`.");
    forbid(name == "main" && context_.kind == ScopeKind::Namespace && (specifiers_.isStatic || specifiers_.isInline),
           "`main` cannot be `static` or `inline`.");
    const bool mayBeDefaulted =
        isDestructor || (isConstructor && type.parameters.size() < 2) ||
        (name.starts_with("operator") && isAmong(name.substr(sizeof "operator" - 1), "= == != < > <= >= <=>"));
    forbid(function.bodyKind == BodyKind::Defaulted && !mayBeDefaulted,
           "The compiler can write only the special members and the comparisons, so this cannot be `= default`.");
    forbid(isOutside && function.bodyKind == BodyKind::None && declaration_.templates.empty(),
           "Outside its class or namespace, a function can only be defined, with a body.",
           "Put the body in place of the `;`, or remove this line.");
    if (!last.isIdentifier() && !isConversion && !isDestructor) checkOperator(function, name);
  }

  const ast::Declaration& declaration_;
  const ast::Specifiers& specifiers_;
  const DeclarationContext& context_;
  Span span_;
};

}  // namespace

void checkDeclarationRules(const ast::Declaration& declaration, const DeclarationContext& context) {
  DeclarationRules(declaration, context).check();
}

}  // namespace playground::syntax
