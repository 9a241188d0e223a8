// What operators act on: literals, names, parentheses, casts and lambdas.
#include "syntax/parser/parser.h"

namespace playground::syntax {

const ast::Expression* Parser::parseOperand() {
  const TokenIndex first = position();
  const Token& next = current();
  if (next.isLiteral()) return parseLiteral();
  const bool isTrait = next.text.starts_with("__is_") || next.text.starts_with("__has_") ||
                       isAmong(next.text, "__base_offset_of __underlying_value_of");
  if (isTrait && peek(1).is("(")) return parseTypeTrait();
  if (ahead_.startsName(first) || atAny(":: operator")) return parseNamed();
  if (at("[")) return parseLambda();
  if (atAny("typeid noexcept")) return parseTypeQuery();
  if (atAny("static_cast dynamic_cast const_cast reinterpret_cast")) return parseNamedCast();
  if (atAny("typename decltype") || (atAny(kBuiltinTypeWords) && peek(1).isAny("( {"))) return parseConstruction();
  if (accept("nullptr")) return makeExpression(first, ast::NullPointer{});
  if (accept("true") || accept("false")) {
    return makeExpression(first, ast::IntegerLiteral{next.is("true") ? 1U : 0U, ast::Builtin::Bool});
  }
  if (!accept("this")) failExpecting("A value");
  noteUse(next, names_.find({}, next.text));
  return makeExpression(first, ast::This{});
}

const ast::Expression* Parser::parseLiteral() {
  const TokenIndex first = position();
  if (current().kind == TokenKind::String) {
    Suffixed<std::string> text = parseStrings();
    const ast::IntegerLiteral length{text.value.size(), ast::Builtin::UnsignedLong};
    const ast::Expression* literal = makeExpression(first, ast::StringLiteral{std::move(text.value)});
    return text.suffix.empty() ? literal
                               : callLiteralOperator(first, text.suffix, {literal, makeExpression(first, length)});
  }
  const auto finish = [&](decltype(ast::Expression::form)&& value, Name suffix) {
    const ast::Expression* literal = makeExpression(first, std::move(value));
    return suffix.empty() ? literal : callLiteralOperator(first, suffix, {literal});
  };
  if (current().kind == TokenKind::Character) {
    const auto character = readCharacter(take());
    return finish(character.value, character.suffix);
  }
  const auto number = readNumber(take());
  if (const auto* integer = std::get_if<ast::IntegerLiteral>(&number.value)) return finish(*integer, number.suffix);
  return finish(std::get<ast::FloatLiteral>(number.value), number.suffix);
}

Suffixed<std::string> Parser::parseStrings() {
  if (current().kind != TokenKind::String) failExpecting("Text in double quotes");
  Suffixed<std::string> joined;
  while (current().kind == TokenKind::String) {
    const Suffixed<std::string> piece = readString(take());
    joined.value += piece.value;
    if (!piece.suffix.empty()) joined.suffix = piece.suffix;
  }
  return joined;
}

const ast::Expression* Parser::callLiteralOperator(TokenIndex first, Name suffix, ast::Expressions arguments) {
  const Span span = spanFrom(first);
  const Name name = literalOperatorName(suffix);
  const Meaning meaning = names_.find({}, name);
  if (meaning.isUncertain()) {
    const bool isText = token(first).kind == TokenKind::String;
    if (!suffix.starts_with('_') && (!isText || suffix == "s" || suffix == "sv")) {
      fail("unknown-name", span, "The suffix " + quoted(suffix) + " is not declared here.",
           "It needs its header, and `using namespace std::literals;`.");
    }
    fail("syntax", span, quoted(suffix) + " follows this literal directly, but it is not a known suffix.",
         isText ? "Perhaps a `<<` is missing, or a quote inside the text needs a backslash: `\\\"`." : "");
  }
  noteUse({.text = name, .span = span}, meaning);
  const ast::Expression* callee = makeExpression(first, ast::Named{{{{name, span}}, span}});
  return makeExpression(first, ast::Call{callee, std::move(arguments)});
}

const ast::Expression* Parser::parseParenthesized() {
  const TokenIndex first = position();
  expect("(");
  if (at("{")) {
    const ast::Statement* block = parseBlock();
    expect(")");
    return makeExpression(first, ast::StatementExpression{block});
  }
  const ast::Expression* inner = at("...") ? nullptr : parseExpression();
  if (inner == nullptr || (!at(")") && peek(at(">>") ? 2 : 1).is("..."))) return parseFold(first, inner);
  expect(")");
  return makeExpression(first, ast::Parenthesized{inner});
}

// fold: "(" [unary operator] "..." [operator unary] ")", of which the "(" and `left` have been read
const ast::Expression* Parser::parseFold(TokenIndex first, const ast::Expression* left) {
  const auto takeFoldOperator = [this] {
    if (precedenceOf(current()) == 0 && !atAny(kAssignmentOperators) && !at(",")) failExpecting("An operator");
    return takeOperator().text;
  };
  std::vector<Name> identifiers = identifiersFrom(first);
  Name op = left == nullptr ? "" : takeFoldOperator();
  expect("...");
  const TokenIndex firstOfRight = position();
  const ast::Expression* right = nullptr;
  if (left == nullptr || !at(")")) {
    op = takeFoldOperator();
    right = parseUnary();
  }
  expect(")");
  const bool isLeft = right != nullptr && (left == nullptr || mentionsPack(identifiersFrom(firstOfRight)));
  if (isLeft) return makeExpression(first, ast::Fold{op, {right, identifiersFrom(firstOfRight)}, left, true});
  return makeExpression(first, ast::Fold{op, {left, std::move(identifiers)}, right, false});
}

const ast::Expression* Parser::parseNamed() {
  const TokenIndex first = position();
  ParsedName parsed = parseName(NameRole::Expression);
  const bool mayBeType = parsed.meaning.isType() || (parsed.meaning.isUncertain() && !current().startsLine);
  if ((at("(") && parsed.meaning.isType()) || (at("{") && mayBeType)) {
    const ast::Type* type = makeType(first, ast::NamedType{std::move(parsed.name)});
    return makeExpression(first, ast::Construct{type, parseDirectInitializer()});
  }
  return makeExpression(first, ast::Named{std::move(parsed.name)});
}

const ast::Expression* Parser::parseTypeTrait() {
  const TokenIndex first = position();
  ast::TypeTrait trait{take().text};
  expect("(");
  do {
    const TokenIndex firstOfArgument = position();
    trait.arguments.push_back({parseType()});
    trait.arguments.back().expansion = acceptExpansion(firstOfArgument);
  } while (accept(","));
  expect(")");
  return makeExpression(first, std::move(trait));
}

const ast::Expression* Parser::parseNamedCast() {
  using enum ast::CastKind;
  const TokenIndex first = position();
  const ast::CastKind kind = at("static_cast")    ? Static
                             : at("dynamic_cast") ? Dynamic
                             : at("const_cast")   ? Const
                                                  : Reinterpret;
  take();
  expect("<");
  const ast::Type* type = parseType();
  expect(">");
  expect("(");
  const ast::Expression* operand = parseExpression();
  expect(")");
  return makeExpression(first, ast::Cast{kind, type, operand});
}

const ast::Expression* Parser::parseConstruction() {
  const TokenIndex first = position();
  Preamble preamble;
  const ast::Type* type = parseRequiredSpecifiers(preamble);
  if (!atAny("( {")) failMissing("(");
  return makeExpression(first, ast::Construct{type, parseDirectInitializer()});
}

// lambda: captures [template-parameters] [parameters ["mutable"] qualifiers] block
const ast::Expression* Parser::parseLambda() {
  const TokenIndex first = position();
  ast::Lambda lambda{};
  parseCaptures(lambda);
  const ScopeRestorer restorer(names_, ScopeKind::Block);
  const ScopeId own = names_.current();
  for (const ast::Capture& capture : lambda.captures) {
    if (capture.value != nullptr) names_.declare(own, capture.name, NameKind::Value);
  }
  ast::Declaration* call = parseLambdaSignature();
  const std::size_t firstUse = uses_.size();
  std::get<ast::Function>(call->form).body = parseBlock();
  call->span = spanFrom(first);
  lambda.call = call;
  std::unordered_set<Name> listed;
  for (const NameUse& use : std::span(uses_).subspan(firstUse)) {
    const bool isFree = use.isEvaluated && !use.isQualified && use.meaning.home < own &&
                        (use.meaning.isValue() || use.meaning.isUncertain());
    if (isFree && listed.insert(use.name).second) lambda.freeNames.push_back(use.name);
  }
  return lambdas_.emplace_back(makeExpression(first, std::move(lambda)));
}

// captures: "[" [("&" | "=" | "this" | ["&"] identifier ["..." | initializer]) {"," …}] "]"
void Parser::parseCaptures(ast::Lambda& lambda) {
  if (peek(1).isLiteral()) failHere("A list of values is written in braces in C++, as in `{1, 2, 3}`.");
  expect("[");
  if (atAny("& =") && peek(1).isAny(", ]")) {
    lambda.captureDefault = take().is("&") ? ast::CaptureDefault::ByReference : ast::CaptureDefault::ByValue;
    if (!at("]")) take();
  }
  while (!accept("]")) {
    if (!lambda.captures.empty() && !accept(",")) failMissing("]");
    if (peek(1).is("this") && accept("*")) {
      noteUse(current(), names_.find({}, "this"));
      lambda.captures.push_back({"*this", take().span});
      continue;
    }
    const bool byReference = accept("&");
    if (at("...")) refuseHere("initialising a pack in a capture");
    const Token& word = at("this") ? take() : expectIdentifier();
    const ast::Initializer initializer = parseInitializer();
    if (initializer.style == ast::InitializerStyle::None) {
      if (!word.is("this") &&
          lambda.captureDefault == (byReference ? ast::CaptureDefault::ByReference : ast::CaptureDefault::ByValue))
        fail("invalid", word.span,
             "The first sign in the brackets already captures " + quoted(word.text) + " this way.",
             "Remove it from the list.");
      noteUse(word, names_.find({}, word.text));
      accept("...");
      lambda.captures.push_back({word.text, word.span, byReference});
      continue;
    }
    const ast::Expressions& values = initializer.style == ast::InitializerStyle::Braces
                                         ? std::get<ast::BracedList>(initializer.arguments[0]->form).elements
                                         : initializer.arguments;
    if (values.size() != 1) fail("syntax", word.span, "A capture is initialised with exactly one value.");
    lambda.captures.push_back({word.text, word.span, byReference, values[0]});
  }
}

ast::Declaration* Parser::parseLambdaSignature() {
  const TokenIndex first = position();
  const std::size_t firstInvented = invented_.size();
  const Span span = previous().span;
  Preamble preamble;
  ast::Function function{.name = {{{"operator()", span}}, span}, .bodyKind = ast::BodyKind::Written};
  if (at("<")) preamble.common.templates.push_back(parseTemplateHeader());
  names_.open(ScopeKind::Block);
  if (at("(")) parseParameters(function.type);
  bool isMutable = false;
  while (atAny("mutable constexpr consteval")) isMutable = take().is("mutable") || isMutable;
  parseFunctionQualifiers(function.type);
  function.type.isConst = !isMutable;
  if (function.type.result == nullptr) function.type.result = arena_.make(ast::Type{ast::AutoType{}, span});
  ast::Declaration* call = makeDeclaration(first, preamble, std::move(function));
  addInventedParameters(*call, firstInvented);
  return call;
}

}  // namespace playground::syntax
