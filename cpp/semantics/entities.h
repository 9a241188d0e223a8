// entities.h: everything that a name can stand for, and the scopes that hold names.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "program/program.h"
#include "semantics/types/types.h"
#include "source/diagnostic.h"

namespace playground::semantics {

struct Entity;
struct Function;
struct Template;
struct Variable;

using Entities = std::vector<Entity*>;
using Functions = std::vector<Function*>;

// An Expansion scope stands for one element of each pack in a pattern. An Outline is a class in a template's text.
enum class ScopeKind : std::uint8_t { Namespace, Class, Outline, Enum, Template, Expansion, Function, Block };

struct Scope {
  ScopeKind kind = ScopeKind::Block;
  Scope* parent = nullptr;
  Name name{};
  Class* record = nullptr;
  Function* function = nullptr;
  std::unordered_map<Name, Entities> members{};
  std::vector<Scope*> usedNamespaces{};
  bool isInline = false;
  bool takesBreak = false;
  bool takesContinue = false;
  bool isInLoopHead = false;       // of a loop's scope, while its condition or its third part is being checked
  Name continueLabel{};            // of a loop whose third part lies within this scope
  const Type* switched = nullptr;  // of the body of a `switch`
  bool isTry = false;
  bool extendsParent = false;  // it cannot declare a name of its parent's again, as a loop's body cannot its variable
  // Set by the first `return` in a block: the variable that all of them name, or null.
  std::optional<Variable*> returned{};

  [[nodiscard]] bool isUnnamed() const { return kind == ScopeKind::Namespace && parent != nullptr && name.empty(); }
};

// clang-format off
enum class EntityKind : std::uint8_t {
  Namespace, Alias, Class, Enum, Template, Variable, Field, Constant, Function, Pack, Dependent
};
// clang-format on

struct Entity {
  EntityKind kind = EntityKind::Alias;
  Name name{};
  Span span{};
  Scope* home = nullptr;
  const Type* type = nullptr;  // the one that it is or has; see typeOf for a function's
  Scope* scope = nullptr;      // the inside of a namespace, class or enum
  ast::Access access = ast::Access::Public;
  Name role{};
  Symbol* symbol = nullptr;  // of a function or a static: see linker.h

  template <typename Derived>
  Derived* as() {
    return kind == Derived::kKind ? static_cast<Derived*>(this) : nullptr;
  }
  [[nodiscard]] bool isType() const {
    return kind == EntityKind::Alias || kind == EntityKind::Class || kind == EntityKind::Enum;
  }
  [[nodiscard]] bool isLibrary() const { return span.isLibrary(); }
  [[nodiscard]] Class* owner() const { return home != nullptr ? home->record : nullptr; }
};

// A declaration, with the scope in which to read it. `header` is the template header that is still unbound, if any.
struct Source {
  const ast::Declaration* declaration = nullptr;
  Scope* scope = nullptr;
  const ast::TemplateHeader* header = nullptr;

  explicit operator bool() const { return declaration != nullptr; }
  template <typename Form>
  [[nodiscard]] const Form& as() const {
    return std::get<Form>(declaration->form);
  }
};

enum class ArgumentKind : std::uint8_t { Unknown, Type, Value, Template, Pack };

struct TemplateArgument {
  ArgumentKind kind = ArgumentKind::Unknown;
  const Type* type = nullptr;  // a value's too
  std::int64_t value = 0;
  Template* named = nullptr;
  std::vector<TemplateArgument> pack{};

  bool operator==(const TemplateArgument& other) const;
  bool operator<(const TemplateArgument& other) const;
};
using TemplateArguments = std::vector<TemplateArgument>;

enum class Progress : std::uint8_t { NotBegun, Begun, Done };

struct Constant : Entity {  // an enumerator or a template's value parameter
  static constexpr EntityKind kKind = EntityKind::Constant;
  std::int64_t value = 0;
};

struct Pack : Entity {
  static constexpr EntityKind kKind = EntityKind::Pack;
  Entities elements;
};

struct Enum : Entity {
  static constexpr EntityKind kKind = EntityKind::Enum;
  bool isScoped = false;
  bool isFixed = false;  // its underlying type is given, or follows from `class`
  const Type* underlying = nullptr;
  std::vector<ir::Enumerator> enumerators;
};

struct Variable : Entity {
  static constexpr EntityKind kKind = EntityKind::Variable;
  const ir::Node* constant = nullptr;  // the value of a const that is known before the run
  bool isCaught = false;               // a handler's parameter
  bool isBinding = false;              // one name of `auto [a, b]`

  ir::Local* local = nullptr;
  Function* function = nullptr;  // whose local it is

  ir::Global* global = nullptr;
  bool isOfMain = false;  // a snippet's own, which is at file scope so that functions can see it
  Source definition;      // a static's
  bool isPrivateToUnit = false;
  Progress progress = Progress::NotBegun;
};

// What a name in a template's text stands for until there is an instance: see template_checker.h.
struct Dependent : Entity {
  static constexpr EntityKind kKind = EntityKind::Dependent;
  enum class Use : std::uint8_t { Either, Type, Value };
  Use use = Use::Either;
  bool isOpaque = false;   // it is, or has, a type whose members cannot be seen from here
  bool isPointer = false;  // it is declared with `*`
  const ast::Class* definition = nullptr;
  std::vector<Variable*> fields;  // of a class: those that are independent, and const in a const member function
};

struct Field : Entity {
  static constexpr EntityKind kKind = EntityKind::Field;
  std::int64_t offset = 0;
  const ast::Initializer* initializer = nullptr;
  std::int64_t alignment = 1;         // asked for by `alignas`
  const Field* sharesWith = nullptr;  // the first field of its union, which may be itself
  bool isMutable = false;
  bool isManual = false;
};

struct Parameter {
  const Type* type = nullptr;  // decayed
  Name name{};
  const ast::Expression* defaultValue = nullptr;
  Scope* defaultScope = nullptr;
};

enum class Purpose : std::uint8_t { Ordinary, Constructor, Destructor, Conversion, Guide };
enum class CopyOrMove : std::uint8_t { None, Copy, Move };

// What running some code would do, as far as the language's rules ask.
struct Effects {
  bool runsCode = false;
  bool mayThrow = false;
  bool isUnsure = false;  // it calls a library function that libstdc++ may have made `noexcept`
};

// A function, a function template (`source.header` is set) or an instance of one.
struct Function : Entity {
  static constexpr EntityKind kKind = EntityKind::Function;
  Source source;  // the first declaration; none if the compiler declared it
  Source definition;
  Purpose purpose = Purpose::Ordinary;
  CopyOrMove copyOrMove = CopyOrMove::None;  // of a constructor or assignment from its own class
  ast::BodyKind bodyKind = ast::BodyKind::None;
  ast::ReferenceKind referenceQualifier = ast::ReferenceKind::None;
  bool hasThis = false;
  bool isConst = false;
  bool isVariadic = false;
  bool isExplicit = false;
  bool isPure = false;
  bool isUserProvided = false;  // not defaulted or deleted on its first declaration
  bool isHiddenFriend = false;  // found only through its arguments
  bool isDeleting = false;      // the virtual member through which `delete` finds the right `operator delete`
  int slot = -1;                // in its class's table, if it is virtual

  bool hasSignature = false;  // the library's are read when first needed
  std::vector<Parameter> parameters;
  const Type* result = nullptr;  // null while `auto` is still to be deduced

  std::map<TemplateArguments, Function*> instances;  // null where substitution failed
  Function* primary = nullptr;
  TemplateArguments arguments;

  // The base's constructor that it inherits, or the lambda or virtual function that it calls.
  Function* forwardsTo = nullptr;
  // Of a defaulted member, once tried: its effects, or else why it cannot be written.
  std::optional<Effects> effects;
  std::optional<Phrase> whyDeleted;

  ir::Function* code = nullptr;  // as this unit has it. Calls go to that of its symbol
  bool hasJumps = false;         // a label, a `goto` or a `switch`
  bool isUsed = false;
  bool isKept = false;
  bool isInline = false;  // so a compiler leaves it out unless something that it keeps uses it
  Progress progress = Progress::NotBegun;

  [[nodiscard]] bool isTemplate() const { return source.header != nullptr; }
  [[nodiscard]] bool isVirtual() const { return slot >= 0; }
  [[nodiscard]] bool isDefaulted() const { return bodyKind == ast::BodyKind::Defaulted; }
};

struct Base {
  Class* record;
  ast::Access access;
  bool isDependent;  // on a template parameter, so that unqualified names are not sought in it
  bool isVirtual = false;
  std::int64_t offset = 0;  // a virtual one has its own only in Class::virtualBases
};

struct Class : Entity {
  static constexpr EntityKind kKind = EntityKind::Class;
  Progress progress = Progress::NotBegun;
  Source definition;
  Template* primary = nullptr;
  TemplateArguments arguments;
  std::size_t argumentsGiven = SIZE_MAX;  // the fewest with which it is named; the rest are defaults
  bool isSpecialized = false;             // defined by a specialisation
  std::string displayName;                // see nameOf

  std::vector<Base> bases;
  // Direct or not, in the order in which they are built, and as they lie in a whole object. One is public if some way
  // to it is.
  std::vector<Base> virtualBases;
  std::vector<Field*> fields;
  Functions constructors;
  Functions conversions;
  Functions methods;  // all that it declares
  Function* destructor = nullptr;
  Function* deleting = nullptr;                  // see Function::isDeleting
  std::vector<Class*> inheritsConstructorsFrom;  // `using Base::Base`

  Entities friends;
  std::vector<Name> friendTemplates;  // function templates are befriended by name
  Entities madePublic;                // by a public `using Base::member`

  bool isLambda = false;
  bool isFinal = false;
  bool isAggregate = false;
  bool hasTrivialDestructor = true;
  bool isPlainData = true;  // a derived class may not reuse its padding
  Function* pureFunction = nullptr;
  int depth = 0;  // of bases and members within one another
  std::int64_t baseCount = 0;

  std::int64_t size = 0;
  std::int64_t dataSize = 0;  // without virtual bases, or the padding that a derived class may reuse; 0 if empty
  std::int64_t alignment = 1;
  std::int64_t baseAlignment = 1;  // without virtual bases
  // It shares its table pointer. A virtual one does so with only one of the classes in an object that ask for that.
  const Base* primaryBase = nullptr;
  bool isPolymorphic = false;
  Functions slots;
  std::vector<const ir::VirtualTable*> tables;
  Functions overriders;  // all that those tables hold

  [[nodiscard]] bool hasTable() const { return isPolymorphic || !virtualBases.empty(); }
};

// A class, alias or variable template.
struct Template : Entity {
  static constexpr EntityKind kKind = EntityKind::Template;
  Source source;                     // the definition, once there is one
  std::vector<Source> declarations;  // any of them may give default arguments
  std::vector<Source> specializations;
  std::vector<Source> outsideMembers;  // `template <class T> void Ptr<T>::reset() {...}`
  Functions guides;
  std::map<TemplateArguments, Entity*> instances;
  std::vector<Class*> completed;
  Dependent* outline = nullptr;   // of a user's class template
  Template* standsFor = nullptr;  // of a template's parameter that has default arguments of its own

  template <typename Form>
  [[nodiscard]] bool makes() const {
    return std::holds_alternative<Form>(source.declaration->form);
  }
};

}  // namespace playground::semantics
