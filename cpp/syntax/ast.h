// ast.h: a program as it was written. Immutable: each instantiation of a template checks the same tree afresh.
//
// Declarators are already folded into types, and `int a, *b;` is two declarations. `struct S {...} s;` is a Class
// followed by a Variable; a class or enum without a name takes its typedef's name, or one that no program can spell.
// The parser only guesses whether a name is a type, so the checker accepts a Named in either role.
// `M C::*` arrives as the library's `::__member_pointer<M, C, isConstFunction>`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "source/diagnostic.h"

namespace playground::syntax {
struct Snippet;
struct WrittenText;
}  // namespace playground::syntax

namespace playground::ast {

struct Type;
struct Expression;
struct Statement;
struct Declaration;

using Expressions = std::vector<const Expression*>;
using Declarations = std::vector<const Declaration*>;

// Set on a pattern followed by `...`: every identifier in the pattern. The checker finds the packs among them.
using Expansion = std::optional<std::vector<Name>>;

// Exactly one of `type` and `value` is set. The name of a template is a `type`.
struct TemplateArgument {
  const Type* type = nullptr;
  const Expression* value = nullptr;
  Expansion expansion{};
};

struct NamePart {
  Name identifier;  // also "~Node", "operator+", "operator()", "operator new[]"; "operator" for a conversion
  Span span;
  std::optional<std::vector<TemplateArgument>> arguments{};
  const Type* conversionType = nullptr;  // also the type behind a first part "decltype"
  bool followsTemplate = false;          // `p.template get<0>`

  // Not the name of an operator, a conversion or a destructor.
  [[nodiscard]] bool isIdentifier() const {
    return conversionType == nullptr && identifier.find_first_of("~ \"()[]+-*/%^&|!=<>,") == Name::npos;
  }
};

// The parser names an unnamed class or enum, and the template parameter behind an `auto` parameter, with what no
// program can spell.
constexpr Name kUnnamedTypePrefix = "(unnamed ";
constexpr Name kInventedParameterPrefix = "auto:";

struct QualifiedName {
  std::vector<NamePart> parts;  // empty only for an unnamed parameter or handler
  Span span;
  bool isGlobal = false;  // starts with `::`
};

// ---- Types

// The numbers are in order of conversion rank: of two operands, the later type usually wins.
// clang-format off
enum class Builtin : std::uint8_t {
  Void, Bool, Char, SignedChar, UnsignedChar, Short, UnsignedShort, Int, UnsignedInt, Long, UnsignedLong, LongLong,
  UnsignedLongLong, Float, Double
};
// clang-format on

constexpr bool isCharacter(Builtin type) {
  return type == Builtin::Char || type == Builtin::SignedChar || type == Builtin::UnsignedChar;
}
constexpr bool isFloating(Builtin type) { return type == Builtin::Float || type == Builtin::Double; }
constexpr bool promotesToInt(Builtin type) {
  return type == Builtin::Bool || isCharacter(type) || type == Builtin::Short || type == Builtin::UnsignedShort;
}

enum class ReferenceKind : std::uint8_t { None, Lvalue, Rvalue };

struct Parameter {
  Name name;  // may be empty
  Span span;
  const Type* type = nullptr;
  const Expression* defaultValue = nullptr;
  Expansion expansion{};
};

struct NamedType {
  QualifiedName name;
  bool isElaborated = false;  // `struct Node*` declares Node if nothing has
  bool followsTypename = false;
};
struct AutoType {
  bool isDecltypeAuto = false;
};
struct DecltypeType {
  const Expression* operand;
  bool isTypeOf = false;  // GNU's `__typeof__`, which is never a reference
};
struct PointerType {
  const Type* target;
};
struct ReferenceType {
  const Type* target;
  ReferenceKind kind;
};
struct ArrayType {
  const Type* element;
  const Expression* length;  // null for `[]`
};
struct FunctionType {
  const Type* result = nullptr;  // the trailing type if there is one; null for constructors, destructors, conversions
  std::vector<Parameter> parameters{};
  bool hasTrailingResult = false;
  bool isVariadic = false;  // C's `...`
  bool isConst = false;
  ReferenceKind referenceQualifier = ReferenceKind::None;
  const Expression* isNoexcept = nullptr;  // plain `noexcept` and `throw()` give the literal `true`
};

struct Type {
  std::variant<Builtin, NamedType, AutoType, DecltypeType, PointerType, ReferenceType, ArrayType, FunctionType> form;
  Span span;
  bool isConst = false;
};

// ---- Expressions

enum class InitializerStyle : std::uint8_t { None, Equals, Parentheses, Braces };

// Equals has one argument, which may be a BracedList. Braces has one argument, a BracedList.
struct Initializer {
  InitializerStyle style = InitializerStyle::None;
  Expressions arguments{};
  Span span{};  // of a variable's, with its `=` or its brackets
};

struct IntegerLiteral {  // characters, `true` and `false` too
  std::uint64_t value;
  Builtin type;
};
struct FloatLiteral {
  double value;
  Builtin type;
};
struct StringLiteral {
  std::string bytes;  // escapes resolved, neighbours joined, no terminator
};
struct NullPointer {};
struct This {};
struct Named {  // `__func__`, `__FUNCTION__` and `__PRETTY_FUNCTION__` too
  QualifiedName name;
};
struct Parenthesized {
  const Expression* inner;
};
struct Unary {
  Name op;
  const Expression* operand;
  bool isPostfix = false;
};
// Assignments and the comma too; `and` and its kin are spelt as symbols. A chain such as `a << b << c` leans left and
// may be thousands long.
struct Binary {
  Name op;
  const Expression* left;
  const Expression* right;
};
struct Conditional {
  const Expression* condition;
  const Expression* whenTrue;  // null in GNU's `a ?: b`
  const Expression* whenFalse;
};
struct Call {
  const Expression* callee;
  Expressions arguments;
};
struct Subscript {
  const Expression* object;
  const Expression* index;
};
struct Member {
  const Expression* object;
  QualifiedName name;
  bool isArrow;
};
enum class CastKind : std::uint8_t { CStyle, Static, Dynamic, Const, Reinterpret };
struct Cast {
  CastKind kind;
  const Type* type;
  const Expression* operand;
};
struct Construct {  // `T(a, b)` and `T{a, b}`
  const Type* type;
  Initializer initializer;
};
struct BracedList {
  Expressions elements;
  std::vector<Name> designators{};  // empty, or one per element
};
struct New {
  const Type* type;  // `new int[n][3]` is an ArrayType whose length is `n`
  Initializer initializer;
  Expressions placement{};
  bool isGlobal = false;
};
struct Delete {
  const Expression* operand;
  bool isArray;
  bool isGlobal = false;
};
enum class QueryKind : std::uint8_t { SizeOf, AlignOf, TypeId, Noexcept };
struct TypeQuery {  // exactly one of `type` and `operand` is set
  QueryKind kind;
  const Type* type;
  const Expression* operand;
};
struct PackSize {
  Name pack;
};
struct PackExpansion {  // only as an element of an argument list or a BracedList
  const Expression* pattern;
  std::vector<Name> identifiers;
};
struct Fold {
  Name op;
  PackExpansion pack;
  const Expression* seed;  // may be null
  bool isLeft;             // `(... op pack)` or `(seed op ... op pack)`
};
struct Capture {
  Name name;  // may be "this" or "*this"
  Span span;
  bool byReference = false;
  const Expression* value = nullptr;  // `name = value`
};
enum class CaptureDefault : std::uint8_t { None, ByValue, ByReference };
struct Lambda {
  CaptureDefault captureDefault;
  std::vector<Capture> captures;
  // What the body (with its own lambdas and their captures) uses as an unqualified expression without declaring it,
  // "this" included, once each in order of first use.
  std::vector<Name> freeNames;
  const Declaration* call;  // a Function named "operator()": const unless `mutable`, returning `auto` unless told
};
struct Throw {
  const Expression* operand;  // null to rethrow
};
struct StatementExpression {  // GNU's `({ a; b; })`
  const Statement* block;     // without its empty statements
};
struct TypeTrait {  // `__is_convertible(A, B)`: a question that the library asks the checker
  Name name;
  std::vector<TemplateArgument> arguments;
};

struct Expression {
  std::variant<IntegerLiteral, FloatLiteral, StringLiteral, NullPointer, This, Named, Parenthesized, Unary, Binary,
               Conditional, Call, Subscript, Member, Cast, Construct, BracedList, New, Delete, TypeQuery, PackSize,
               PackExpansion, Fold, Lambda, Throw, StatementExpression, TypeTrait>
      form;
  Span span;
};

// ---- Statements

// An expression, a Variable, or in `for (;;)` neither.
struct Condition {
  const Expression* expression = nullptr;
  const Declaration* variable = nullptr;
};

struct Block {  // the empty statement too; the last byte of the span is the closing brace
  std::vector<const Statement*> statements;
};
struct ExpressionStatement {
  const Expression* expression;
};
struct DeclarationStatement {
  Declarations declarations;
};
struct Branch {
  const Statement* setup;  // `if (setup; condition)`; may be null
  Condition condition;
  const Statement* body;
  bool isConstexpr = false;
};
struct If {  // a whole `else if` chain
  std::vector<Branch> branches;
  const Statement* otherwise;  // may be null
};
struct Loop {              // `while` and `for`
  const Statement* setup;  // may be null
  Condition condition;
  const Expression* advance;  // may be null
  const Statement* body;
};
struct DoWhile {
  const Statement* body;
  const Expression* condition;
};
struct RangeFor {
  const Statement* setup;       // may be null
  const Declaration* variable;  // a Variable without an initializer
  const Expression* range;
  const Statement* body;
};
struct Switch {
  const Statement* setup;  // may be null
  Condition condition;
  const Statement* body;
};
struct CaseLabel {          // a statement of its own, before the one that it labels
  const Expression* value;  // null for `default`
};
struct Label {  // likewise
  Name name;
};
struct Goto {
  Name label;
};
struct Break {};
struct Continue {};
struct Return {
  const Expression* value;  // may be null
};
struct Handler {
  Parameter caught;  // its type is null for `...`
  const Statement* body;
};
struct Try {
  const Statement* body;
  std::vector<Handler> handlers;
};

struct Statement {
  std::variant<Block, ExpressionStatement, DeclarationStatement, If, Loop, DoWhile, RangeFor, Switch, CaseLabel, Label,
               Goto, Break, Continue, Return, Try>
      form;
  Span span;
};

// ---- Declarations

enum class Access : std::uint8_t { Public, Protected, Private };

struct Specifiers {
  bool isStatic = false;
  bool isExtern = false;
  bool isInline = false;
  bool isConstexpr = false;
  bool isMutable = false;
  bool isVirtual = false;
  bool isExplicit = false;
  bool isFriend = false;
};

enum class TemplateParameterKind : std::uint8_t { Type, Value, Template };
struct TemplateHeader;
struct TemplateParameter {
  TemplateParameterKind kind;
  Name name;  // may be empty
  Span span;
  bool isPack = false;
  const Type* valueType = nullptr;
  std::optional<TemplateArgument> defaultArgument{};
  const TemplateHeader* header = nullptr;  // of one that is itself a template
};
// A function's `auto` parameters arrive as NamedTypes of invented parameters, appended to its own header.
struct TemplateHeader {
  std::vector<TemplateParameter> parameters;  // empty for `template <>`
  const Expression* constraint = nullptr;     // `requires (constant)`: the library's alone
};

struct Variable {  // fields too
  QualifiedName name;
  const Type* type;
  Initializer initializer{};
  std::vector<NamePart> bindings{};  // `auto [a, b]`, in place of a name
};
struct MemberInitializer {
  QualifiedName name;
  Initializer initializer;
  Span span;
  Expansion expansion{};
};
enum class BodyKind : std::uint8_t { None, Written, Defaulted, Deleted, Pure };
struct Function {
  QualifiedName name;  // a constructor's last part is its class's name
  FunctionType type;
  BodyKind bodyKind = BodyKind::None;
  const Statement* body = nullptr;
  std::vector<MemberInitializer> initializers{};
  bool isTryBlock = false;  // the body is a Try that also covers the initializers
  bool isGuide = false;     // `Box(const char*) -> Box<string>;`
  bool isOverride = false;
  bool isFinal = false;
};
struct Base {
  const Type* type;
  Access access;
  bool isVirtual = false;
  Expansion expansion{};
};
struct Class {         // with `isFriend`, `friend class X;` or `friend X;`
  QualifiedName name;  // with arguments for a specialisation
  bool isDefinition = false;
  bool isFinal = false;
  std::vector<Base> bases{};
  Declarations members{};
  bool isUnion = false;
  bool isAnonymous = false;  // a union whose fields belong to the enclosing class
};
struct Enumerator {
  Name name;
  Span span;
  const Expression* value;  // may be null
};
struct Enum {
  NamePart name;
  bool isScoped = false;
  const Type* underlying = nullptr;
  std::vector<Enumerator> enumerators{};
};
struct Alias {  // `typedef` and `using X = ...`
  NamePart name;
  const Type* type;
};
struct Namespace {  // `a::b` arrives nested; the members of `extern "C" {}` arrive without one
  Name name;        // empty if unnamed
  Declarations members;
  bool isInline = false;
};
struct NamespaceAlias {
  Name name;
  QualifiedName target;
};
struct UsingDirective {
  QualifiedName target;
  bool isEnum = false;  // `using enum`
};
struct UsingDeclaration {
  QualifiedName target;
  Expansion expansion{};
};
struct StaticAssert {
  const Expression* condition;
  std::string message;
};

struct Declaration {
  std::variant<Variable, Function, Class, Enum, Alias, Namespace, NamespaceAlias, UsingDirective, UsingDeclaration,
               StaticAssert>
      form;
  Span span;
  Specifiers specifiers{};
  Access access = Access::Public;           // as a member
  std::vector<TemplateHeader> templates{};  // outermost first
  Name role{};                              // `[[playground::role("...")]]`: see program/roles.h
  bool isManual = false;                    // `[[playground::manual]]`: a field that its class builds and ends by hand
  const Expression* alignment = nullptr;    // from `alignas`
  bool isInstantiation = false;             // `template class List<int>;`, and the same for a function
};

// Null unless it declares a function, a variable or a class.
inline const QualifiedName* qualifiedNameOf(const Declaration& declaration) {
  if (const auto* function = std::get_if<Function>(&declaration.form)) return &function->name;
  if (const auto* variable = std::get_if<Variable>(&declaration.form)) return &variable->name;
  const auto* record = std::get_if<Class>(&declaration.form);
  return record != nullptr ? &record->name : nullptr;
}

struct TranslationUnit {
  Declarations declarations;  // the headers' too, in order; a snippet's statements are in a `main` at the end
  // In a snippet, names that are not found otherwise are sought in `std`, `__rt` and `java::lang`.
  const syntax::Snippet* snippet = nullptr;
  const syntax::WrittenText* written = nullptr;
  std::vector<Diagnostic> warnings{};
};

struct Program {
  std::vector<TranslationUnit> units;  // in the order in which they are linked
  std::size_t mainIndex = 0;

  [[nodiscard]] const TranslationUnit& mainUnit() const { return units[mainIndex]; }
};

}  // namespace playground::ast
