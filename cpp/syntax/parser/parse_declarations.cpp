// Declarations of variables and functions, and the template headers and attributes that may lead any declaration.
#include "syntax/parser/declaration_rules.h"
#include "syntax/parser/parser.h"
#include "syntax/slips/spelling.h"

namespace playground::syntax {
namespace {

// These change a layout or run code, so they cannot be passed over as the others are.
bool changesBehaviour(Name attribute) {
  if (attribute.size() > 4 && attribute.starts_with("__")) attribute = attribute.substr(2, attribute.size() - 4);
  return isAmong(attribute,
                 "packed aligned no_unique_address cleanup constructor destructor init_priority vector_size");
}

bool endsWithBody(const ast::Declaration& declaration) {
  const auto* function = std::get_if<ast::Function>(&declaration.form);
  return function != nullptr && function->bodyKind == ast::BodyKind::Written;
}

}  // namespace

void Parser::parseProgram(ast::Declarations& declarations) {
  while (!current().isEnd()) {
    parseDeclaration(declarations);
    uses_.clear();
  }
}

// declaration: {"template" template-header} (using | specifiers [declarators] ";") | namespace | static-assert | …
void Parser::parseDeclaration(ast::Declarations& output, ast::Access access) {
  const TokenIndex first = position();
  if (accept(";")) return;
  if (at("extern") && peek(1).kind == TokenKind::String && peek(2).is("{")) {
    moveTo(first + 2);
    return parseEnclosedDeclarations(output);
  }
  Preamble preamble{.output = &output};
  preamble.common.access = access;
  if (at("namespace") || (at("inline") && peek(1).is("namespace"))) return parseNamespace(preamble);
  if (at("static_assert")) return parseStaticAssert(preamble);
  ast::Declarations instantiated;
  const std::size_t earlier = output.size();
  if (at("extern") && peek(1).is("template")) take();
  if (at("template") && !peek(1).is("<")) {
    if (peek(1).isAny("class struct typename") && peek(3).is(">"))
      fail("syntax", current().span, "A `<` is missing after `template`.");
    take();
    preamble.output = &instantiated;
  }
  const ScopeId scope = names_.current();
  while (accept("template")) {
    checkNesting(static_cast<int>(preamble.common.templates.size()), current().span, "Templates");
    preamble.common.templates.push_back(parseTemplateHeader());
  }
  if (at("using")) {
    parseUsing(preamble);
  } else if (atGuide()) {
    parseGuide(first, preamble);
    return names_.enter(scope);
  } else {
    rejectStrayWord();
    parseSpecifiers(preamble);
    parseDeclarators(first, preamble);
  }
  names_.enter(scope);
  if (!token(first).span.isUser()) return;
  if (preamble.isTypedef && !preamble.common.templates.empty())
    fail("invalid", spanFrom(first), "A `typedef` cannot be a template.",
         "Write `using Name = ...;` after the header.");
  const DeclarationContext around{names_.kindOf(names_.declaring()), names_.nameOf(names_.declaring()),
                                  names_.kindOf(names_.outsideClasses()) == ScopeKind::Block};
  for (const ast::Declaration* declaration : std::span(output).subspan(earlier))
    checkDeclarationRules(*declaration, around);
  // `extern template` only saves a compiler some work.
  if (instantiated.size() != 1 || token(first).is("extern")) return;
  ast::Declaration* instantiation = arena_.make(*instantiated[0]);
  instantiation->isInstantiation = true;
  output.push_back(instantiation);
}

bool Parser::atGuide() {
  const TokenIndex name = position() + (at("explicit") ? 1 : 0);
  return token(name).isIdentifier() && token(name + 1).is("(") && token(after(name + 1)).is("->") &&
         token(after(name + 1) + 1).text == token(name).text && !isDeclaringIn(ScopeKind::Block);
}

// guide: ["explicit"] identifier parameters "->" type ";"
void Parser::parseGuide(TokenIndex first, Preamble& preamble) {
  preamble.common.specifiers.isExplicit = accept("explicit");
  const Token& word = take();
  ast::Function guide{.name = {{{word.text, word.span}}, word.span}, .isGuide = true};
  names_.open(ScopeKind::Block);
  parseParameters(guide.type);
  parseFunctionQualifiers(guide.type);
  expect(";");
  preamble.output->push_back(makeDeclaration(first, preamble, std::move(guide)));
}

void Parser::parseDeclarators(TokenIndex first, Preamble& preamble) {
  if (names_.declaring() == kGlobalScope) declaratorsBegin_ = current().span.begin;
  if (preamble.type == nullptr && !atAny("~ operator") && !atSpecialMember()) {
    if (position() == first && !isDeclaringIn(ScopeKind::Block) && !at("{")) {
      if (atAny("if for while do switch return try throw delete new * ++ -- this")) rejectMissingType();
    }
    failExpecting(position() == first ? "A declaration" : "A type");
  }
  if (at(";") && (preamble.declaresType || preamble.common.specifiers.isFriend)) {
    const auto* named = std::get_if<ast::NamedType>(&preamble.type->form);
    if (!preamble.declaresType && named != nullptr) {
      preamble.output->push_back(makeDeclaration(first, preamble, ast::Class{named->name}));
    }
    take();
    return;
  }
  for (TokenIndex start = first;; start = position()) {
    const ast::Declaration* declaration = parseDeclared(start, preamble);
    preamble.output->push_back(declaration);
    if (endsWithBody(*declaration) && start == first) return;
    if (!accept(",")) break;
    if (preamble.type == nullptr || !preamble.common.templates.empty()) {
      fail("syntax", previous().span, "This declaration can declare only one name.");
    }
  }
  expect(";");
}

// declared: declarator (initializer | function-ending) | {pointer-operator} bindings initializer
ast::Declaration* Parser::parseDeclared(TokenIndex first, Preamble& preamble) {
  const ScopeId scope = names_.current();
  const ScopeRestorer restorer(names_);
  const std::size_t firstInvented = invented_.size();
  Declarator declarator;
  std::vector<ast::NamePart> bindings;
  const bool isAuto = preamble.type != nullptr && std::holds_alternative<ast::AutoType>(preamble.type->form);
  if (isAuto && peek(atAny("& &&") ? 1 : 0).is("[")) {
    parsePointerOperators(declarator.layers);
    bindings = parseBindings();
    declarator.parsed.name.span = join(bindings.front().span, bindings.back().span);
  } else {
    parseDeclarator(declarator, Naming::Required);
  }
  const ast::Type* type = buildType(preamble.type, declarator.layers);
  if (type == nullptr) failMissing("(");
  ast::QualifiedName& name = declarator.parsed.name;
  if (preamble.isTypedef && bindings.empty()) {
    names_.declare(names_.declaring(), name.parts.back().identifier, NameKind::Type,
                   declarator.layers.empty() ? preamble.members : kNoScope);
    return makeDeclaration(first, preamble, ast::Alias{name.parts.back(), type});
  }
  if (const auto* signature = std::get_if<ast::FunctionType>(&type->form)) {
    const Name identifier = name.parts.back().identifier;
    if (preamble.type == nullptr && identifier.starts_with("operator") && identifier.size() > sizeof "operator" - 1 &&
        declarator.parsed.meaning.isValue()) {
      fail("syntax", name.span, quoted(identifier) + " needs the type of its result before its name.");
    }
    if (preamble.type != nullptr) declareName(preamble, declarator.parsed, NameKind::Function);
    ast::Declaration* declaration = makeDeclaration(first, preamble, ast::Function{std::move(name), *signature});
    if (invented_.size() > firstInvented && isDeclaringIn(ScopeKind::Class)) names_.noteMemberTemplate(identifier);
    addInventedParameters(*declaration, firstInvented);
    parseFunctionEnding(std::get<ast::Function>(declaration->form), scope);
    declaration->span = spanFrom(first);
    return declaration;
  }
  if (preamble.type == nullptr) fail("syntax", name.span, "This declaration has no type.");
  if (bindings.empty()) {
    declareName(preamble, declarator.parsed, preamble.common.templates.empty() ? NameKind::Value : NameKind::Function);
  }
  if (at(":") && isDeclaringIn(ScopeKind::Class)) refuseHere("bit-fields");
  const bool lacksParameters = at("{") && ahead_.countWithin(position(), ";") > 0 && !current().startsLine;
  if (lacksParameters) fail("syntax", name.span, "A function needs `()` after its name, even if it has no parameters.");
  return makeDeclaration(first, preamble,
                         ast::Variable{std::move(name), type, parseInitializer(), std::move(bindings)});
}

// A qualified name was declared elsewhere already.
void Parser::declareName(const Preamble& preamble, const ParsedName& parsed, NameKind kind) {
  if (parsed.qualifier.isPresent) return;
  const Name identifier = parsed.name.parts.back().identifier;
  const bool isFriend = preamble.common.specifiers.isFriend;
  names_.declare(isFriend ? names_.outsideClasses() : names_.declaring(), identifier, kind);
  if (!isFriend && isDeclaringIn(ScopeKind::Class) && !preamble.common.templates.empty()) {
    names_.noteMemberTemplate(identifier);
  }
}

std::vector<ast::NamePart> Parser::parseBindings() {
  std::vector<ast::NamePart> bindings;
  expect("[");
  do {
    const Token& word = expectIdentifier();
    names_.declare(names_.declaring(), word.text, NameKind::Value);
    bindings.push_back({word.text, word.span});
  } while (accept(","));
  expect("]");
  return bindings;
}

// initializer: "=" value | direct-initializer
ast::Initializer Parser::parseInitializer() {
  const TokenIndex first = position();
  ast::Initializer initializer =
      accept("=") ? ast::Initializer{ast::InitializerStyle::Equals, {parseValue()}} : parseDirectInitializer();
  if (position() > first) initializer.span = spanFrom(first);
  return initializer;
}

// function-ending: {"override" | "final"} ["=" ("default" | "delete" | "0") | [member-initializers] block]
void Parser::parseFunctionEnding(ast::Function& function, ScopeId declaredIn) {
  while (current().text == "override" || current().text == "final") {
    (take().text == "final" ? function.isFinal : function.isOverride) = true;
  }
  parseAttributes();
  if (at("const")) failHere("`const` comes first after a function's parameters, before `noexcept` and `override`.");
  if (accept("=")) {
    if (!atAny("default delete") && current().text != "0") failExpecting("`default`, `delete` or `0`");
    function.bodyKind = at("default")  ? ast::BodyKind::Defaulted
                        : at("delete") ? ast::BodyKind::Deleted
                                       : ast::BodyKind::Pure;
    take();
  }
  if (function.bodyKind != ast::BodyKind::None || !atAny("{ : try")) return;
  function.bodyKind = ast::BodyKind::Written;
  while (names_.kindOf(declaredIn) == ScopeKind::TemplateParameters) declaredIn = names_.parentOf(declaredIn);
  if (names_.kindOf(declaredIn) == ScopeKind::Block) {
    fail("syntax", function.name.span, "A function cannot be defined inside another function.",
         "Move it outside, or look for a missing `}` above.");
  }
  if (names_.kindOf(declaredIn) == ScopeKind::View) return deferBody(function);
  parseFunctionBody(function);
}

void Parser::parseFunctionBody(ast::Function& function) {
  const ScopeRestorer restorer(names_, ScopeKind::Block);
  for (const ast::Parameter& parameter : function.type.parameters) {
    names_.declare(names_.current(), parameter.name, NameKind::Value);
  }
  const TokenIndex first = position();
  function.isTryBlock = accept("try");
  if (at(":") && (function.type.result != nullptr || !function.name.parts.back().isIdentifier()))
    failHere("Only a constructor has an initialiser list.", "Assign to the fields in the body.");
  if (accept(":")) parseMemberInitializers(function);
  function.body = parseBlock();
  if (function.isTryBlock) function.body = parseHandlers(first, function.body);
}

void Parser::parseMemberInitializers(ast::Function& function) {
  do {
    const TokenIndex first = position();
    ast::QualifiedName name = parseName(NameRole::Type).name;
    if (!atAny("( {")) {
      fail("syntax", name.span, "In an initialiser list, the value goes in parentheses or braces after the name.",
           "For example: `Node(int v) : value(v) {}`.");
    }
    function.initializers.push_back(
        {std::move(name), parseDirectInitializer(), spanFrom(first), acceptExpansion(first)});
    if (current().isIdentifier()) failMissing(",");
  } while (accept(","));
}

void Parser::addInventedParameters(ast::Declaration& declaration, std::size_t firstInvented) {
  if (invented_.size() == firstInvented) return;
  const std::vector<ast::NamePart>& parts = std::get<ast::Function>(declaration.form).name.parts;
  const auto headersOfClasses =
      std::count_if(parts.begin(), parts.end() - 1, [](const auto& part) { return part.arguments.has_value(); });
  if (std::ssize(declaration.templates) <= headersOfClasses) declaration.templates.emplace_back();
  for (const ast::TemplateParameter& parameter : std::span(invented_).subspan(firstInvented)) {
    declaration.templates.back().parameters.push_back(parameter);
  }
  invented_.resize(firstInvented);
}

// template-header: "<" [template-parameter {"," …}] ">" ["requires" "(" expression ")"]. The caller closes its scope.
ast::TemplateHeader Parser::parseTemplateHeader() {
  const NestingGuard guard = nest("Templates");
  ast::TemplateHeader header;
  names_.open(ScopeKind::TemplateParameters);
  expect("<");
  if (!at(">")) {
    do {
      header.parameters.push_back(parseTemplateParameter());
    } while (accept(","));
  }
  expect(">");
  if (accept("requires")) header.constraint = parseParenthesized();
  return header;
}

// template-parameter: (["template" template-header] ("class" | "typename") ["..."] [identifier] | specifiers
// declarator)
//                     ["=" template-argument]
ast::TemplateParameter Parser::parseTemplateParameter() {
  using enum ast::TemplateParameterKind;
  const TokenIndex first = position();
  ast::TemplateParameter parameter{Type};
  if (accept("template")) {
    const ScopeRestorer restorer(names_);
    parameter.header = arena_.make(parseTemplateHeader());
    parameter.kind = Template;
    if (!atAny("class typename")) failMissing("class");
  }
  if (at("class") || (at("typename") && !peek(2).isAny(":: <"))) {
    take();
    parameter.isPack = accept("...");
    if (current().isWord()) parameter.name = expectIdentifier().text;
  } else {
    const ScopeRestorer restorer(names_);
    Preamble preamble;
    Declarator declarator;
    if (current().isIdentifier() && peek(1).isAny("> ,") && names_.find({}, current().text).isUncertain()) {
      failHere("A template's type parameter needs `typename` before its name.",
               "For example: `template <typename T>`.");
    }
    parseRequiredSpecifiers(preamble);
    parseDeclarator(declarator, Naming::Optional);
    parameter = {.kind = Value, .isPack = declarator.isPack, .valueType = buildType(preamble.type, declarator.layers)};
    if (!declarator.parsed.name.parts.empty()) parameter.name = declarator.parsed.name.parts.back().identifier;
  }
  parameter.span = spanFrom(first);
  if (accept("=")) parameter.defaultArgument = parseTemplateArgument();
  if (parameter.isPack) packs_.insert(parameter.name);
  const NameKind kind = parameter.kind == Value  ? NameKind::Value
                        : parameter.kind == Type ? NameKind::Type
                                                 : NameKind::TypeTemplate;
  names_.declare(names_.current(), parameter.name, kind);
  return parameter;
}

// attribute: "[[" … "]]" | "__attribute__" "((" … "))" | alignment
void Parser::parseAttributes(ast::Declaration* marked) {
  while ((at("[") && peek(1).is("[")) || atAny("__attribute__ alignas")) {
    if (at("alignas")) {
      if (marked == nullptr || marked->alignment != nullptr) refuseHere("`alignas` in this place");
      marked->alignment = parseAlignment();
      continue;
    }
    const bool isStandard = !accept("__attribute__");
    const TokenIndex end = after(position());
    if (end == position() + 1) failMissing(isStandard ? Spelling("]") : Spelling(")"));
    for (; position() < end; take()) {
      if (changesBehaviour(current().text)) refuse(current().span, "the attribute " + quoted(current().text));
      if (marked == nullptr || current().span.isUser()) continue;
      if (current().text == "manual") marked->isManual = true;
      if (current().text == "role") marked->role = peek(2).text.substr(1, peek(2).text.size() - 2);
    }
  }
}

// alignment: "alignas" "(" (type | expression) ")"
const ast::Expression* Parser::parseAlignment() {
  if (ahead_.opensType(position() + 1)) return parseTypeQuery();
  expect("alignas");
  return parseParenthesized();
}

// Outside a function, a name that begins a declaration is taken for a type. This catches where it clearly is none.
void Parser::rejectMissingType() {
  if (isDeclaringIn(ScopeKind::Block)) return;
  if (current().isIdentifier()) {
    const SkimmedName name = ahead_.skimName(position());
    const Token& next = token(name.end);
    if (name.meaning.isType() || !(next.isAny("( . -> << ++ --") || next.isAny(kAssignmentOperators))) return;
    if (next.is("=") && previous().isAny("const constexpr static")) failHere("This declaration has no type.");
    if (next.is("(") && token(name.end + 1).isAny("* &") && name.meaning.isUncertain()) return;
    const Name className = isDeclaringIn(ScopeKind::Class) ? names_.nameOf(names_.declaring()) : "";
    if (next.is("(") && slipCost(current().text, className))
      failHere("A constructor's name is exactly that of its class.",
               respelling(current().text, className, {{current().span, std::string(className)}}));
    if (next.is("(") && (isDeclaringIn(ScopeKind::Class) || token(after(name.end)).isAny("{ :"))) {
      failHere("This function needs the type of its result before its name, such as `int` or `void`.",
               "Only a constructor has none, and its name is exactly that of its class.");
    }
  }
  if (isDeclaringIn(ScopeKind::Class)) {
    failHere("A class holds declarations, and this does not begin like one.",
             "A field or a function begins with its type. A statement belongs inside a function.");
  }
  failHere("This statement is outside any function.", "Move it into a function, or look for a `}` too many above it.");
}

void Parser::noteDeclared(const ast::Declaration& declaration) {
  using Kind = DeclaredName::Kind;
  using Home = DeclaredName::Home;
  const auto add = [&](Span name, Kind kind, Home home, bool isQualified = false) {
    if (name.isUser()) written_->declared.push_back({name, declaration.span, kind, home, isQualified});
  };
  const auto* function = std::get_if<ast::Function>(&declaration.form);
  const ScopeId scope = names_.declaring();
  const Home home = scope == kGlobalScope             ? Home::File
                    : isDeclaringIn(ScopeKind::Block) ? Home::Function
                    : isDeclaringIn(ScopeKind::Class) ? Home::Class
                                                      : Home::Other;
  if (const auto* alias = std::get_if<ast::Alias>(&declaration.form)) add(alias->name.span, Kind::Other, home);
  if (const auto* enumeration = std::get_if<ast::Enum>(&declaration.form))
    add(enumeration->name.span, Kind::Other, home);
  const ast::QualifiedName* name = qualifiedNameOf(declaration);
  if (name == nullptr || name->parts.empty()) return;
  const bool isClass = std::holds_alternative<ast::Class>(declaration.form);
  add(name->parts.back().span,
      function != nullptr ? Kind::Function
      : isClass           ? Kind::Class
                          : Kind::Variable,
      home, name->parts.size() > 1);
  if (function == nullptr) return;
  for (const ast::Parameter& parameter : function->type.parameters) {
    for (const Token& word : written_->within(parameter.span)) {
      if (word.text == parameter.name) add(word.span, Kind::Variable, Home::Function);
    }
  }
}

ast::Declaration* Parser::makeDeclaration(TokenIndex first, const Preamble& preamble,
                                          decltype(ast::Declaration::form)&& form) {
  const ast::Declaration& common = preamble.common;
  ast::Declaration* declaration =
      arena_.make(ast::Declaration{std::move(form), spanFrom(first), common.specifiers, common.access, common.templates,
                                   common.role, common.isManual, common.alignment});
  if (written_ != nullptr) noteDeclared(*declaration);
  return declaration;
}

}  // namespace playground::syntax
