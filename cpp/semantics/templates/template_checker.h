// template_checker.h: checks a template where it is defined, as far as that can be done without its arguments.
//
// The ordinary checker knows no dependent types. So this one walks the text with real scopes, in which whatever depends
// on a parameter is a `Dependent` entity. It hands the ordinary checker each largest piece that names none, and notes
// those pieces in `cx.boundAtDefinition`, so that an instance calls the same functions there.
//
// Where it cannot tell, it takes a name for dependent: the instance's own check will still find the mistake.
#pragma once

#include "semantics/templates/templates.h"
#include "source/function_ref.h"

namespace playground::semantics {

class TemplateChecker {
 public:
  explicit TemplateChecker(Context& cx) : cx_(cx) {}

  // `owner` is the class being defined, and `later` waits until that is complete.
  using Work = std::vector<std::function<void()>>;
  void checkDeclaration(const ast::Declaration& declaration, Dependent* owner = nullptr, Work* later = nullptr);

 private:
  // An Opaque type is known to have members that nothing here can see, so using one takes `typename` or `template`.
  enum class Dependence : std::uint8_t { None, Some, Opaque };
  using Use = Dependent::Use;
  // C++20 lets `typename` be left out where nothing but a type can stand.
  enum class Typename : std::uint8_t { Optional, Required };

  // ---- dependent_names.cpp. Each checks the independent parts of what it finds dependent.
  Dependence scanName(const ast::QualifiedName& name, Use use, Typename keyword = Typename::Optional);
  Dependence scanQualifier(const ast::QualifiedName& name);
  Dependence scanPart(const ast::QualifiedName& name, std::size_t index, Use use);
  bool scanArguments(const ast::NamePart& part, const Template* pattern = nullptr);
  Dependence scanType(const ast::Type& type, Typename keyword = Typename::Optional);
  bool scanParameters(const ast::FunctionType& function, Typename keyword = Typename::Optional);
  struct KnownType {
    const Type* type;  // null if it is dependent, or has `auto` in it
    bool isOpaque;
  };
  KnownType checkType(const ast::Type& type, Typename keyword = Typename::Optional);
  void requireTemplateKeyword(const ast::NamePart& part) const;
  Dependent* findDependent(Name name);

  // ---- dependent_expressions.cpp
  bool scan(const ast::Expression& expression);
  bool scanForm(const ast::Expression& expression);
  bool scanOperands(const ast::Expressions& operands, bool isDependent = false);
  bool scanChain(const ast::Expression& outermost);
  bool scanCall(const ast::Call& call);
  bool scanMember(const ast::Member& member);
  bool scanWithType(const ast::Type& type, const ast::Expressions& operands);
  void checkLambda(const ast::Lambda& lambda);
  // Hands `use` its value, if it is independent.
  void check(const ast::Expression* expression, const std::function<void(const Value&)>& use = {});
  // Runs the ordinary checker. False if that failed only for want of what an instance will have.
  bool attempt(FunctionRef<void()> work);

  // ---- template_statements.cpp
  void checkStatement(const ast::Statement* statement);
  void checkScoped(const ast::Statement* statement, bool extendsParent = false);
  void checkCondition(const ast::Condition& condition, bool isTest = true);
  void checkReturn(const ast::Return& statement, Span span);
  void checkIf(const ast::If& chain);
  void checkTry(const ast::Try& attempt);

  // ---- template_declarations.cpp
  void declareTemplateParameters(const ast::Declaration& declaration);
  std::optional<Dependent*> enterQualifier(const ast::QualifiedName& name);
  void checkClass(const ast::Declaration& declaration, Dependent& outline, Work* later);
  void addBase(const ast::Type& base, Scope& members);
  void checkFunction(const ast::Declaration& declaration, const Dependent* owner, Work* later);
  void checkBody(const ast::Declaration& declaration, const Dependent* owner);
  void checkVariable(const ast::Declaration& declaration, Scope& home, Dependent* owner, Work* later);
  void checkInitializer(const Type* type, const ast::Initializer& initializer, Span span, Variable* variable);
  void checkVariableByInitializer(const ast::Declaration& declaration, Scope& home, bool isDependent);
  void checkClassDeclaration(const ast::Declaration& declaration, Scope& home, Dependent* owner, Work* later);
  void checkEnum(const ast::Enum& enumeration, Scope& home);
  void checkAlias(const ast::Declaration& declaration, Scope& home);
  void checkUsing(const ast::Declaration& declaration, const ast::QualifiedName& target);
  Variable* declareValue(Scope& home, Name name, Span span, const ast::Type& written,
                         Typename keyword = Typename::Optional);
  Dependent& declareDependent(Scope& home, Name name, Span span, Use use);
  void declareIn(Scope& home, Entity& entity);

  static bool needsObject(const Entity& member) {
    return member.kind == EntityKind::Function || member.kind == EntityKind::Field;
  }
  [[nodiscard]] ScopedValue<Scope*> openScope(ScopeKind kind = ScopeKind::Block) {
    return {cx_.scope, newScope(cx_, kind, cx_.scope)};
  }

  Context& cx_;
  Template* current_ = nullptr;   // whose text this is: its own members need no `typename`
  const Type* result_ = nullptr;  // of the function being checked, if it is known
  bool hasParameters_ = false;    // an explicit specialisation has none
};

}  // namespace playground::semantics
