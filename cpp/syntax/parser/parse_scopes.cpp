// Declarations that open a scope or borrow from one: classes, enums, namespaces and `using`.
#include "syntax/parser/parser.h"

namespace playground::syntax {
namespace {

constexpr Spellings kAccessWords = "public protected private";

ast::Access accessOf(const Token& word) {
  return word.is("public") ? ast::Access::Public : word.is("private") ? ast::Access::Private : ast::Access::Protected;
}

}  // namespace

// class: ("class" | "struct" | "union") [name] [["final"] [bases] "{" members "}"]
ast::Type* Parser::parseClass(Preamble& preamble) {
  const NestingGuard guard = nest("Classes");
  const TokenIndex first = position();
  const bool isUnion = at("union");
  const bool isAnonymous = isUnion && peek(1).is("{") && token(after(first + 1)).is(";");
  const ast::Access defaultAccess = take().is("class") ? ast::Access::Private : ast::Access::Public;
  parseAttributes(&preamble.common);
  if (isAnonymous && !isDeclaringIn(ScopeKind::Class)) refuseHere("an anonymous union outside a class");
  const ParsedName parsed = parseTagName(preamble);
  const Name identifier = parsed.name.parts.back().identifier;
  ast::Class declared{.name = parsed.name, .isUnion = isUnion, .isAnonymous = isAnonymous};
  declared.isFinal = peek(1).isAny("{ :") && acceptWord("final");
  if (peek(1).isWord()) rejectJavaWord(current());
  declared.isDefinition = preamble.output != nullptr && atAny("{ :");
  const bool isFriend = preamble.common.specifiers.isFriend;
  const bool standsAlone = declared.isDefinition || (preamble.output != nullptr && at(";"));
  const NameKind kind = preamble.common.templates.empty() || !standsAlone ? NameKind::Type : NameKind::TypeTemplate;
  const bool isMention = !standsAlone || isFriend || parsed.qualifier.isPresent || parsed.name.parts.back().arguments;
  if (isMention && parsed.meaning.isType()) {
    preamble.members = parsed.meaning.members;
  } else if (!parsed.qualifier.isPresent) {
    preamble.members =
        names_.declareScope(standsAlone && !isFriend ? names_.declaring() : names_.outsideClasses(), identifier, kind);
  }
  if (!standsAlone) return makeType(first, ast::NamedType{parsed.name, true});
  if (declared.isDefinition) {
    const bool isOutermost = !isDeclaringIn(ScopeKind::Class);
    const std::size_t firstDeferred = deferred_.size();
    const ScopeRestorer restorer(names_);
    if (preamble.members == kNoScope) preamble.members = names_.declareScope(names_.declaring(), identifier, kind);
    names_.declare(preamble.members, "this", NameKind::Value);
    names_.openView(preamble.members, parsed.qualifier.isPresent);
    if (accept(":")) parseBases(declared, preamble.members, defaultAccess);
    parseMembers(declared, defaultAccess);
    if (isOutermost) parseDeferredBodies(firstDeferred);
  }
  if (isAnonymous) names_.import(names_.declaring(), preamble.members);
  ast::Declaration* declaration = makeDeclaration(first, preamble, std::move(declared));
  declaration->specifiers = {.isFriend = isFriend};
  preamble.output->push_back(declaration);
  return finishDefinition(first, preamble, parsed.name);
}

// The name of a class or an enum. One that has none takes its typedef's, or one that no program can spell.
Parser::ParsedName Parser::parseTagName(const Preamble& preamble) {
  if (!atAny("{ :")) {
    if (!ahead_.startsName(position())) expectIdentifier();
    return parseName(NameRole::Elaborated);
  }
  TokenIndex open = position();
  while (!token(open).isAny("{ ;") && !token(open).isEnd()) open = after(open);
  const Token& next = token(after(open));
  if (next.is(";") && previous().isAny("struct class")) {
    if (isDeclaringIn(ScopeKind::Class)) refuseHere("anonymous structs");
    failExpecting("A name");
  }
  const bool takesTypedef = preamble.isTypedef && next.isIdentifier() && token(after(open) + 1).isAny("; ,");
  for (TokenIndex at = open; takesTypedef && at < after(open); ++at) {
    if (token(at).text != next.text || !token(at + 1).isAny("* &")) continue;
    fail("invalid", token(at).span, quoted(next.text) + " gets its name only at the end of the `typedef`.",
         "Write " + quoted("struct " + std::string(next.text) + " { ... };") + " in place of the `typedef`.");
  }
  const Span span = takesTypedef ? next.span : previous().span;
  const Name name = takesTypedef ? next.text
                                 : arena_.keep(std::string(ast::kUnnamedTypePrefix) + std::string(previous().text) +
                                               (span.isUser() ? " " : " L") + std::to_string(++unnamedTypes_) + ")");
  return {{{{name, span}}, span}};
}

// bases: ["virtual"] [access] ["virtual"] simple-type {"," …}
void Parser::parseBases(ast::Class& definition, ScopeId scope, ast::Access defaultAccess) {
  do {
    parseAttributes();
    bool isVirtual = accept("virtual");
    const ast::Access access = atAny(kAccessWords) ? accessOf(take()) : defaultAccess;
    isVirtual = isVirtual || accept("virtual");
    if (!at("decltype") && !ahead_.startsName(position())) failExpecting("The name of a base class");
    ScopeId members = kNoScope;
    const TokenIndex first = position();
    definition.bases.push_back({parseSimpleType(members), access, isVirtual, acceptExpansion(first)});
    names_.import(scope, members);
  } while (accept(","));
}

// members: "{" {access ":" | declaration} "}"
void Parser::parseMembers(ast::Class& definition, ast::Access access) {
  expect("{");
  while (!accept("}")) {
    if (!atAny(kAccessWords)) {
      parseDeclaration(definition.members, access);
      continue;
    }
    if (!peek(1).is(":")) rejectStrayWord();
    access = accessOf(take());
    take();
  }
}

// Steps over the member initializers and the block.
void Parser::deferBody(ast::Function& function) {
  const TokenIndex start = position();
  TokenIndex open = at("try") ? start + 1 : start;
  const TokenIndex firstOfBody = open;
  while (!token(open).is("{") || (open != firstOfBody && !token(open - 1).isAny(") } ..."))) {
    // Something is wrong, and reading it now will say what.
    if (token(open).isAny("; } =") || token(open).isEnd()) return parseFunctionBody(function);
    open = after(open);
  }
  deferred_.push_back({&function, start, names_.current()});
  moveTo(after(open));
  while (token(start).is("try") && at("catch")) moveTo(after(after(position() + 1)));
}

void Parser::parseDeferredBodies(std::size_t firstDeferred) {
  const TokenIndex end = position();
  for (std::size_t i = firstDeferred; i < deferred_.size(); ++i) {
    const DeferredBody body = deferred_[i];
    moveTo(body.start);
    names_.enter(body.scope);
    parseFunctionBody(*body.function);
  }
  deferred_.resize(firstDeferred);
  moveTo(end);
}

// enum: "enum" ["class" | "struct"] [name] [[":" type] "{" [identifier ["=" value] {"," …} [","]] "}"]
ast::Type* Parser::parseEnum(Preamble& preamble) {
  const NestingGuard guard = nest("Types");
  const TokenIndex first = position();
  expect("enum");
  ast::Enum declared{.isScoped = accept("class") || accept("struct")};
  parseAttributes();
  const ParsedName parsed = parseTagName(preamble);
  if (preamble.output == nullptr || !atAny("{ : ;")) return makeType(first, ast::NamedType{parsed.name});
  declared.name = parsed.name.parts.back();
  if (accept(":")) declared.underlying = parseTypeWithoutSuffixes();
  if (parsed.qualifier.isPresent) refuse(spanFrom(first), "defining an enum outside its class or namespace");
  const ScopeRestorer restorer(names_);
  preamble.members = names_.declareScope(names_.declaring(), declared.name.identifier, NameKind::Type);
  const ScopeId outer = names_.declaring();
  names_.openView(preamble.members, false);
  const bool hasValues = !at(";");
  if (!hasValues && !declared.isScoped && declared.underlying == nullptr)
    failHere("A plain enum cannot be announced without its values.", "Define it here, or write `enum class`.");
  if (hasValues) expect("{");
  while (hasValues && !accept("}")) {
    const Token& word = expectIdentifier();
    parseAttributes();
    declared.enumerators.push_back({word.text, word.span, accept("=") ? parseExpression(kAssignmentLevel) : nullptr});
    names_.declare(preamble.members, word.text, NameKind::Value);
    if (!declared.isScoped) names_.declare(outer, word.text, NameKind::Value);
    if (!at("}")) expect(",");
  }
  ast::Declaration* declaration = makeDeclaration(first, preamble, std::move(declared));
  declaration->specifiers = {};
  preamble.output->push_back(declaration);
  return finishDefinition(first, preamble, parsed.name);
}

// Variables may follow a definition, but what follows on a new line is more often the next declaration.
ast::Type* Parser::finishDefinition(TokenIndex first, Preamble& preamble, ast::QualifiedName name) {
  const bool namesVariable =
      current().isIdentifier() && (peek(1).isAny("; , = [ {") || (peek(1).is("(") && !current().startsLine));
  const bool continues =
      at(";") || atAny("* &") || namesVariable || (atAny("const static __attribute__") && !current().startsLine);
  if (!continues) {
    fail("syntax", previous().span, "A `;` is missing after this `}`.",
         addSemicolon("Unlike a function, a class, a struct or an enum ends with `};`."));
  }
  preamble.declaresType = true;
  return makeType(first, ast::NamedType{std::move(name)});
}

// namespace: ["inline"] "namespace" [identifier {"::" identifier}] "{" {declaration} "}" | "namespace" identifier "="
// name ";"
void Parser::parseNamespace(Preamble& preamble) {
  const TokenIndex first = position();
  const bool isInline = accept("inline");
  expect("namespace");
  parseAttributes();
  if (!peek(1).is("=")) {
    if (!isDeclaringIn(ScopeKind::Namespace)) {
      fail("syntax", previous().span, "A namespace cannot be defined inside a class or a function.",
           peek(1).is(";") ? "To use one, write `using namespace`." : "");
    }
    return preamble.output->push_back(parseNamespaceFromName(first, isInline));
  }
  const Name alias = expectIdentifier().text;
  expect("=");
  ParsedName target = parseName(NameRole::Type);
  expect(";");
  names_.declare(names_.declaring(), alias, NameKind::Namespace, target.meaning.members);
  preamble.output->push_back(makeDeclaration(first, preamble, ast::NamespaceAlias{alias, std::move(target.name)}));
}

const ast::Declaration* Parser::parseNamespaceFromName(TokenIndex first, bool isInline) {
  const ScopeRestorer restorer(names_);
  ast::Namespace declared{at("{") ? "" : expectIdentifier().text, {}, isInline};
  const ScopeId outer = names_.declaring();
  const ScopeId scope =
      names_.declareScope(outer, declared.name.empty() ? "(unnamed)" : declared.name, NameKind::Namespace);
  if (isInline || declared.name.empty()) names_.import(outer, scope);
  names_.enter(scope);
  if (accept("::")) {
    const NestingGuard guard = nest("Namespaces");
    const bool isInnerInline = accept("inline");
    declared.members.push_back(parseNamespaceFromName(first, isInnerInline));
  } else {
    if (at(";")) fail("syntax", spanFrom(first), "To use a namespace, write `using` before this.");
    parseEnclosedDeclarations(declared.members);
  }
  return makeDeclaration(first, {}, std::move(declared));
}

void Parser::parseEnclosedDeclarations(ast::Declarations& output) {
  const NestingGuard guard = nest("Namespaces");
  expect("{");
  while (!accept("}")) parseDeclaration(output);
}

// using: "using" ("namespace" name | identifier "=" type | ["typename"] name {"," …}) ";"
void Parser::parseUsing(Preamble& preamble) {
  const TokenIndex first = position();
  const ScopeId scope = names_.declaring();
  const auto add = [&](decltype(ast::Declaration::form)&& form) {
    preamble.output->push_back(makeDeclaration(first, preamble, std::move(form)));
  };
  expect("using");
  if (accept("namespace") || accept("enum")) {
    ParsedName target = parseName(NameRole::Type);
    names_.import(scope, target.meaning.members);
    add(ast::UsingDirective{std::move(target.name), token(first + 1).is("enum")});
  } else if (current().isIdentifier() && peek(1).isAny("= [")) {
    const Token& word = take();
    parseAttributes();
    expect("=");
    ScopeId members = kNoScope;
    const ast::Type* type = parseType(&members);
    names_.declare(scope, word.text, preamble.common.templates.empty() ? NameKind::Type : NameKind::TypeTemplate,
                   members);
    add(ast::Alias{{word.text, word.span}, type});
  } else if (current().text == "std" && peek(1).is("::") && peek(3).is(";") && isAbsentName(peek(2).text)) {
    // Like the `#include` of what the library lacks, it is harmless until the name is used.
    moveTo(position() + 3);
  } else {
    do {
      const TokenIndex firstOfName = position();
      add(ast::UsingDeclaration{parseBorrowedName(), acceptExpansion(firstOfName)});
    } while (accept(","));
  }
  expect(";");
}

ast::QualifiedName Parser::parseBorrowedName() {
  const bool isType = accept("typename");
  ParsedName target = parseName(NameRole::Type);
  if (!target.qualifier.isPresent) {
    fail("syntax", target.name.span, "`using` needs a name with `::` in it, or the word `namespace`.",
         "For example: `using std::cout;` or `using namespace std;`.");
  }
  const std::vector<ast::NamePart>& parts = target.name.parts;
  const bool inheritsConstructors = parts.size() > 1 && parts.back().identifier == parts[parts.size() - 2].identifier;
  NameKind kind = target.meaning.kind;
  if (target.meaning.isUncertain()) kind = isType ? NameKind::Type : kind == NameKind::Opaque ? NameKind::Value : kind;
  if (!inheritsConstructors) names_.declare(names_.declaring(), parts.back().identifier, kind, target.meaning.members);
  return std::move(target.name);
}

void Parser::parseStaticAssert(Preamble& preamble) {
  const TokenIndex first = position();
  expect("static_assert");
  expect("(");
  ast::StaticAssert assertion{parseExpression(kAssignmentLevel)};
  if (accept(",")) assertion.message = parseStrings().value;
  expect(")");
  expect(";");
  preamble.output->push_back(makeDeclaration(first, preamble, std::move(assertion)));
}

}  // namespace playground::syntax
