// Names: qualified, with template arguments, of operators and of destructors.
#include "syntax/parser/parser.h"

namespace playground::syntax {

// name: ["::"] {part "::"} (part | destructor-name | operator-name)
Parser::ParsedName Parser::parseName(NameRole role) {
  const TokenIndex first = position();
  ParsedName parsed;
  parsed.name.isGlobal = accept("::");
  if (parsed.name.isGlobal) parsed.qualifier = {true, kGlobalScope};
  if (at("decltype")) {
    const ast::Type* type = parseDecltype();
    parsed.name.parts.push_back({.identifier = "decltype", .span = type->span, .conversionType = type});
    parsed.qualifier = {true, kNoScope};
    expect("::");
  }
  while (!atAny("~ operator") && !(at("template") && peek(1).is("operator"))) {
    parsed.name.parts.push_back(parseIdentifierPart(role, parsed));
    if (peek(1).is("*") || !accept("::")) {
      parsed.name.span = spanFrom(first);
      return parsed;
    }
    checkNesting(static_cast<int>(parsed.name.parts.size()), current().span, "Names");
    parsed.qualifier = {true, parsed.meaning.members};
  }
  accept("template");
  parsed.name.parts.push_back(at("~") ? parseDestructorName() : parseOperatorName());
  parsed.name.span = spanFrom(first);
  parsed.meaning = {NameKind::Function};
  if (role == NameRole::Expression && !parsed.qualifier.isPresent) {
    const ast::NamePart& part = parsed.name.parts.back();
    noteUse({.text = part.identifier, .span = part.span}, names_.find({}, part.identifier));
  }
  return parsed;
}

// part: ["template"] identifier [template-arguments]
ast::NamePart Parser::parseIdentifierPart(NameRole role, ParsedName& parsed) {
  const bool isTemplate = (parsed.qualifier.isPresent || role == NameRole::Member) && accept("template");
  const Token& word = expectIdentifier();
  ast::NamePart part{.identifier = word.text, .span = word.span, .followsTemplate = isTemplate};
  Qualifier qualifier = parsed.qualifier;
  if (role == NameRole::Member && !qualifier.isPresent) {
    qualifier.isPresent = !token(ahead_.skimTemplateArgumentsIfAny(position())).is("::");
  }
  parsed.meaning = names_.find(qualifier, word.text, at("::") || role == NameRole::Elaborated);
  if (at("<") && (isTemplate || opensTemplateArguments(role, parsed.meaning)))
    part.arguments = parseTemplateArguments();
  const bool isLookedUp = role != NameRole::Declarator && role != NameRole::Elaborated && role != NameRole::Member;
  if (isLookedUp || at("::") || part.arguments) noteUse(word, parsed.meaning, qualifier);
  return part;
}

bool Parser::opensTemplateArguments(NameRole role, const Meaning& meaning) {
  if (role != NameRole::Expression && role != NameRole::Member) return true;
  if (meaning.kind == NameKind::TypeTemplate) return true;
  const Lookahead::End end = ahead_.skimTemplateArguments(position(), meaning);
  return end && (role == NameRole::Expression || token(*end).isAny("( ::"));
}

ast::NamePart Parser::parseDestructorName() {
  const TokenIndex first = position();
  expect("~");
  ast::NamePart part{arena_.keep("~" + std::string(expectIdentifier().text)), spanFrom(first)};
  if (at("<")) part.arguments = parseTemplateArguments();
  return part;
}

// operator-name: "operator" (symbol | "()" | "[]" | ("new" | "delete") ["[]"] | '""' suffix | type)
ast::NamePart Parser::parseOperatorName() {
  const TokenIndex first = position();
  expect("operator");
  ast::NamePart part{"operator"};
  const Token& symbol = current();
  if (symbol.kind == TokenKind::String) {
    const Name suffix = readString(take()).suffix;
    part.identifier = literalOperatorName(suffix.empty() ? expectIdentifier().text : suffix);
  } else if (accept("new") || accept("delete")) {
    const bool isArray = accept("[");
    if (isArray) expect("]");
    part.identifier = arena_.keep("operator " + std::string(symbol.text) + (isArray ? "[]" : ""));
  } else if (accept("(")) {
    if (!accept(")"))
      failHere("`operator` must be followed by the operator's symbol, as in `operator=` or `operator()`.");
    part.identifier = "operator()";
  } else if (accept("[")) {
    expect("]");
    part.identifier = "operator[]";
  } else if ((precedenceOf(symbol) > 0 && !at(".*")) || symbol.isAny(kAssignmentOperators) ||
             symbol.isAny(", -> ~ ! ++ --")) {
    part.identifier = arena_.keep("operator" + std::string(takeOperator().text));
  } else if (atAny(". ? .*")) {
    fail("syntax", symbol.span, quoted(symbol.text) + " cannot be overloaded.",
         symbol.is(".") ? "A smart pointer overloads `->` instead." : "");
  } else {
    part.conversionType = parseTypeWithoutSuffixes();
  }
  part.span = spanFrom(first);
  if (at("<") && part.conversionType == nullptr) part.arguments = parseTemplateArguments();
  return part;
}

Name Parser::literalOperatorName(Name suffix) { return arena_.keep("operator\"\"" + std::string(suffix)); }

std::vector<ast::TemplateArgument> Parser::parseTemplateArguments() {
  const NestingGuard guard = nest("Templates");
  std::vector<ast::TemplateArgument> arguments;
  expect("<");
  if (!atAny("> >>")) {
    do {
      arguments.push_back(parseTemplateArgument());
    } while (accept(","));
  }
  if (!accept(">>")) expect(">");
  return arguments;
}

ast::TemplateArgument Parser::parseTemplateArgument() {
  const TokenIndex first = position();
  ast::TemplateArgument argument;
  const Lookahead::End typeEnd = ahead_.skimType(first);
  if (typeEnd && !token(*typeEnd).isAny("( { ::")) {
    argument.type = parseType();
  } else {
    argument.value = parseExpression(kAssignmentLevel, true);
  }
  if (accept("...")) argument.expansion = identifiersFrom(first);
  return argument;
}

void Parser::noteUse(const Token& word, Meaning meaning, Qualifier qualifier) {
  if (meaning.kind == NameKind::Unknown && word.span.isUser()) {
    const bool isInStd = names_.nameOf(qualifier.scope) == "std";
    if (isInStd || !qualifier.isPresent) refuseIfAbsent(word.text, word.span, isInStd, absentHeaders_);
    if (written_ != nullptr) written_->unknown.push_back(word.span);
  }
  uses_.push_back(
      {word.text, word.span, meaning, qualifier.isPresent, names_.kindOf(qualifier.scope) == ScopeKind::Class});
}

// A lambda does not capture what it only asks about.
void Parser::markUnevaluated(std::size_t firstUse) {
  for (NameUse& use : std::span(uses_).subspan(firstUse)) use.isEvaluated = false;
}

bool Parser::mentionsPack(const std::vector<Name>& identifiers) const {
  return std::ranges::any_of(identifiers, [this](Name identifier) { return packs_.contains(identifier); });
}

ast::Expansion Parser::acceptExpansion(TokenIndex firstOfPattern) {
  return accept("...") ? ast::Expansion(identifiersFrom(firstOfPattern)) : std::nullopt;
}

}  // namespace playground::syntax
