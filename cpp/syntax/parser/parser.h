// parser.h: tokens to tree, by recursive descent. Each parse_*.cpp holds one part of the grammar.
//
// The parser never backs up: lookahead.h settles each ambiguity first. It stops at the first error.
#pragma once

#include <unordered_set>

#include "source/arena.h"
#include "syntax/ast.h"
#include "syntax/parser/literals.h"
#include "syntax/parser/lookahead.h"
#include "syntax/parser/nesting.h"
#include "syntax/preprocessor/preprocessor.h"
#include "syntax/slips/written_text.h"

namespace playground::syntax {

// One mention of a name, other than where it is declared.
struct NameUse {
  Name name;
  Span span;
  Meaning meaning;
  bool isQualified;
  bool isMember;  // of a class
  bool isEvaluated = true;
};

// A statement or declaration at the top of a snippet.
struct SnippetItem {
  Span span;
  const ast::Statement* statement = nullptr;  // null for declarations
  ast::Declarations declarations{};
  std::uint32_t declaratorsBegin = 0;  // the byte at which `*a, *b` begins in `int *a, *b;`
  std::vector<NameUse> uses{};
  ast::Expressions lambdas{};
};

class Parser : TokenCursor {
 public:
  // What the student's text declares, and what it does not, is noted in `written`.
  Parser(PreprocessedText text, const Sources& sources, NameTable& names, Arena& arena, WrittenText* written = nullptr)
      : TokenCursor(std::move(text.tokens), sources),
        absentHeaders_(std::move(text.absentHeaders)),
        names_(names),
        arena_(arena),
        written_(written) {}

  void parseProgram(ast::Declarations& declarations);
  std::vector<SnippetItem> parseSnippet();

 private:
  // ---- parse_names.cpp
  enum class NameRole : std::uint8_t { Expression, Member, Type, Elaborated, Declarator };
  struct ParsedName {
    ast::QualifiedName name;
    Meaning meaning;
    Qualifier qualifier;
  };
  ParsedName parseName(NameRole role);
  ast::NamePart parseIdentifierPart(NameRole role, ParsedName& parsed);
  bool opensTemplateArguments(NameRole role, const Meaning& meaning);
  ast::NamePart parseDestructorName();
  ast::NamePart parseOperatorName();
  Name literalOperatorName(Name suffix);
  std::vector<ast::TemplateArgument> parseTemplateArguments();
  ast::TemplateArgument parseTemplateArgument();
  void noteUse(const Token& word, Meaning meaning, Qualifier qualifier = {});
  void markUnevaluated(std::size_t firstUse);
  ast::Expansion acceptExpansion(TokenIndex firstOfPattern);
  [[nodiscard]] bool mentionsPack(const std::vector<Name>& identifiers) const;

  // ---- parse_types.cpp
  // All that comes before a declarator.
  struct Preamble {
    ast::Declaration common{};            // what each declaration made from it starts as
    ast::Declarations* output = nullptr;  // null where no class or enum may be defined
    const ast::Type* type = nullptr;      // null for constructors, destructors and conversions
    ScopeId members = kNoScope;           // of that type
    bool isTypedef = false;
    bool isParameter = false;
    bool declaresType = false;
  };
  struct Declarator {
    ParsedName parsed{};
    std::vector<ast::Type*> layers{};  // each is to be built on the one before
    bool isPack = false;
  };
  void parseSpecifiers(Preamble& preamble);
  bool acceptDeclarationWord(Preamble& preamble);
  bool atSpecialMember();
  ast::Type* parseTypeSpecifier(Preamble& preamble);
  ast::Type* parseSimpleType(ScopeId& members);
  ast::Type* parseDecltype();
  ast::Type* inventParameter();
  const ast::Type* parseRequiredSpecifiers(Preamble& preamble);
  const ast::Type* parseType(ScopeId* members = nullptr);
  const ast::Type* parseTypeWithoutSuffixes();
  void parsePointerOperators(std::vector<ast::Type*>& layers);
  ast::Type* parseMemberPointer();
  void parseDeclarator(Declarator& declarator, Naming naming);
  bool atParameters(const Declarator& declarator);
  ast::Type* parseArraySuffix();
  ast::Type* parseFunctionSuffix();
  void parseParameters(ast::FunctionType& function);
  ast::Parameter parseParameter();
  void parseFunctionQualifiers(ast::FunctionType& function);
  const ast::Type* buildType(const ast::Type* base, const std::vector<ast::Type*>& layers);
  ast::Type* makeType(TokenIndex first, decltype(ast::Type::form)&& form);

  // ---- parse_expressions.cpp
  static constexpr int kCommaLevel = 1;
  static constexpr int kAssignmentLevel = 2;
  const ast::Expression* parseExpression(int lowestLevel = kCommaLevel, bool endsAtGreater = false);
  const ast::Expression* parseAssigned(TokenIndex first, const ast::Expression* left, bool endsAtGreater);
  const ast::Expression* parseUnary();
  const ast::Expression* parseCStyleCast();
  const ast::Expression* parseNew();
  const ast::Expression* parseDelete();
  const ast::Expression* parseTypeQuery();
  const ast::Expression* parsePostfixes(TokenIndex first, const ast::Expression* object);
  const ast::Expression* parseMember(TokenIndex first, const ast::Expression* object);
  const ast::Expression* parseValue();
  const ast::Expression* parseElement();
  const ast::Expression* parseBracedList();
  ast::Expressions parseArguments();
  ast::Initializer parseDirectInitializer();
  const ast::Expression* makeExpression(TokenIndex first, decltype(ast::Expression::form)&& form);

  // ---- parse_operands.cpp
  const ast::Expression* parseOperand();
  const ast::Expression* parseLiteral();
  Suffixed<std::string> parseStrings();
  const ast::Expression* callLiteralOperator(TokenIndex first, Name suffix, ast::Expressions arguments);
  const ast::Expression* parseParenthesized();
  const ast::Expression* parseFold(TokenIndex first, const ast::Expression* left);
  const ast::Expression* parseNamed();
  const ast::Expression* parseTypeTrait();
  const ast::Expression* parseNamedCast();
  const ast::Expression* parseConstruction();
  const ast::Expression* parseLambda();
  void parseCaptures(ast::Lambda& lambda);
  ast::Declaration* parseLambdaSignature();

  // ---- parse_statements.cpp
  const ast::Statement* parseStatement();
  const ast::Statement* parseSimpleStatement();
  const ast::Statement* parseBlock();
  const ast::Statement* parseBody();
  const ast::Statement* parseIf();
  const ast::Statement* parseSwitch();
  const ast::Statement* parseWhile();
  const ast::Statement* parseDoWhile();
  const ast::Statement* parseFor();
  const ast::Statement* parseRangeFor(TokenIndex first, const ast::Statement* setup);
  const ast::Statement* parseTry();
  const ast::Statement* parseHandlers(TokenIndex first, const ast::Statement* body);
  [[nodiscard]] bool atLabel() const { return atAny("case default") || (current().isIdentifier() && peek(1).is(":")); }
  const ast::Statement* parseLabel();
  const ast::Statement* parseJump();
  const ast::Statement* parseHead(ast::Condition& condition);
  ast::Condition parseCondition();
  const ast::Declaration* parseLoneVariable();
  void rejectStrayWord();
  const ast::Statement* makeStatement(TokenIndex first, decltype(ast::Statement::form)&& form);

  // ---- parse_declarations.cpp
  void parseDeclaration(ast::Declarations& output, ast::Access access = ast::Access::Public);
  bool atGuide();
  void parseGuide(TokenIndex first, Preamble& preamble);
  void parseDeclarators(TokenIndex first, Preamble& preamble);
  ast::Declaration* parseDeclared(TokenIndex first, Preamble& preamble);
  void declareName(const Preamble& preamble, const ParsedName& parsed, NameKind kind);
  std::vector<ast::NamePart> parseBindings();
  ast::Initializer parseInitializer();
  void parseFunctionEnding(ast::Function& function, ScopeId declaredIn);
  void parseFunctionBody(ast::Function& function);
  void parseMemberInitializers(ast::Function& function);
  void addInventedParameters(ast::Declaration& declaration, std::size_t firstInvented);
  ast::TemplateHeader parseTemplateHeader();
  ast::TemplateParameter parseTemplateParameter();
  void parseAttributes(ast::Declaration* marked = nullptr);
  const ast::Expression* parseAlignment();
  void rejectMissingType();
  void noteDeclared(const ast::Declaration& declaration);
  ast::Declaration* makeDeclaration(TokenIndex first, const Preamble& preamble,
                                    decltype(ast::Declaration::form)&& form);

  // ---- parse_scopes.cpp
  ast::Type* parseClass(Preamble& preamble);
  ParsedName parseTagName(const Preamble& preamble);
  void parseBases(ast::Class& definition, ScopeId scope, ast::Access defaultAccess);
  void parseMembers(ast::Class& definition, ast::Access access);
  void deferBody(ast::Function& function);
  void parseDeferredBodies(std::size_t firstDeferred);
  ast::Type* parseEnum(Preamble& preamble);
  ast::Type* finishDefinition(TokenIndex first, Preamble& preamble, ast::QualifiedName name);
  void parseNamespace(Preamble& preamble);
  const ast::Declaration* parseNamespaceFromName(TokenIndex first, bool isInline);
  void parseEnclosedDeclarations(ast::Declarations& output);
  void parseUsing(Preamble& preamble);
  ast::QualifiedName parseBorrowedName();
  void parseStaticAssert(Preamble& preamble);

  [[nodiscard]] bool isDeclaringIn(ScopeKind kind) const { return names_.kindOf(names_.declaring()) == kind; }
  [[nodiscard]] NestingGuard nest(const char* what) { return {depth_, current().span, what, kParserNesting}; }

  // A member's body may use members that come after it, so it is read once its class is complete.
  struct DeferredBody {
    ast::Function* function;
    TokenIndex start;
    ScopeId scope;
  };

  std::vector<const AbsentHeader*> absentHeaders_;
  NameTable& names_;
  Arena& arena_;
  WrittenText* written_;
  int depth_ = 0;
  int operatorDepth_ = 0;
  int unnamedTypes_ = 0;
  Lookahead ahead_{*this, names_, depth_};
  std::vector<NameUse> uses_;
  ast::Expressions lambdas_;
  std::vector<DeferredBody> deferred_;
  std::vector<ast::TemplateParameter> invented_;  // for the `auto` parameters of the functions being read
  std::unordered_set<Name> packs_;
  std::uint32_t declaratorsBegin_ = 0;  // of the latest declaration at file scope
};

}  // namespace playground::syntax
