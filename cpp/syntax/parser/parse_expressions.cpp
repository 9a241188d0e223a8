// Expressions made with operators, and lists of them. One loop reads every binary level, to keep the stack shallow.
#include "syntax/parser/parser.h"

namespace playground::syntax {

// expression: unary {(binary-operator | ",") unary | assignment-operator value | "?" expression ":" value}
const ast::Expression* Parser::parseExpression(int lowestLevel, bool endsAtGreater) {
  const TokenIndex first = position();
  const ast::Expression* left = parseUnary();
  while (!(endsAtGreater && atAny("> >>"))) {
    const bool assigns = atAny(kAssignmentOperators) || at("?");
    const int precedence = precedenceOf(current());
    const int level = precedence > 0 || assigns ? kAssignmentLevel + precedence : at(",") ? kCommaLevel : 0;
    if (level < lowestLevel || peek(at(">>") ? 2 : 1).is("...") || ahead_.startsNextStatement(position())) break;
    if (assigns) {
      left = parseAssigned(first, left, endsAtGreater);
    } else {
      // Each level of brackets may hold an operator or two before it counts as nesting.
      const NestingGuard guard(operatorDepth_, current().span, "Expressions", 2 * kParserNesting);
      const Name op = takeOperator().text;
      const ast::Expression* right = parseExpression(level + 1, endsAtGreater);
      left = makeExpression(first, ast::Binary{op, left, right});
    }
  }
  return left;
}

const ast::Expression* Parser::parseAssigned(TokenIndex first, const ast::Expression* left, bool endsAtGreater) {
  const NestingGuard guard = nest("Expressions");
  const Token& op = take();
  if (!op.is("?")) {
    const ast::Expression* right = at("{") ? parseBracedList() : parseExpression(kAssignmentLevel, endsAtGreater);
    return makeExpression(first, ast::Binary{op.text, left, right});
  }
  const ast::Expression* whenTrue = at(":") ? nullptr : parseExpression();
  expect(":");
  const ast::Expression* whenFalse = parseExpression(kAssignmentLevel, endsAtGreater);
  return makeExpression(first, ast::Conditional{left, whenTrue, whenFalse});
}

// unary: prefix-operator unary | cast | new | delete | type-query | "throw" [value] | operand {postfix}
const ast::Expression* Parser::parseUnary() {
  const NestingGuard guard = nest("Expressions");
  const TokenIndex first = position();
  if (atAny("+ - ! ~ * & ++ --")) {
    const Name op = take().text;
    const ast::Expression* operand = parseUnary();
    return makeExpression(first, ast::Unary{op, operand});
  }
  if (accept("throw")) {
    const ast::Expression* operand = atAny("; ) : ,") ? nullptr : parseExpression(kAssignmentLevel);
    return makeExpression(first, ast::Throw{operand});
  }
  const Token& keyword = peek(at("::") ? 1 : 0);
  if (keyword.is("new")) return parseNew();
  if (keyword.is("delete")) return parseDelete();
  if (atAny("sizeof alignof")) return parseTypeQuery();
  if (at("(") && ahead_.opensCast(first)) return parseCStyleCast();
  return parsePostfixes(first, at("(") ? parseParenthesized() : parseOperand());
}

const ast::Expression* Parser::parseCStyleCast() {
  const TokenIndex first = position();
  expect("(");
  const ast::Type* type = parseType();
  expect(")");
  if (at("{")) refuseHere("C's compound literals; write the type without parentheses");
  const ast::Expression* operand = parseUnary();
  return makeExpression(first, ast::Cast{ast::CastKind::CStyle, type, operand});
}

// new: ["::"] "new" [arguments] ("(" type ")" | type-without-suffixes {array-suffix}) [direct-initializer]
const ast::Expression* Parser::parseNew() {
  const TokenIndex first = position();
  ast::New allocation{.isGlobal = accept("::")};
  expect("new");
  if (at("(") && !ahead_.opensType(position())) allocation.placement = parseArguments();
  if (accept("(")) {
    allocation.type = parseType();
    expect(")");
  } else {
    const ast::Type* element = parseTypeWithoutSuffixes();
    std::vector<ast::Type*> dimensions;
    while (at("[")) {
      checkNesting(static_cast<int>(dimensions.size()), current().span, "Types");
      dimensions.insert(dimensions.begin(), parseArraySuffix());
    }
    allocation.type = buildType(element, dimensions);
  }
  allocation.initializer = parseDirectInitializer();
  if (atAny(". ->")) {
    fail("syntax", spanFrom(first), "To use a member of a new object at once, put this in parentheses.",
         "For example: `(new Node())->print()`.");
  }
  return makeExpression(first, std::move(allocation));
}

const ast::Expression* Parser::parseDelete() {
  const TokenIndex first = position();
  const bool isGlobal = accept("::");
  expect("delete");
  const bool isArray = accept("[");
  if (isArray && !accept("]")) failHere("The brackets of `delete[]` stay empty: the array knows its own length.");
  const ast::Expression* operand = parseUnary();
  return makeExpression(first, ast::Delete{operand, isArray, isGlobal});
}

// type-query: "sizeof" "..." "(" identifier ")" | "sizeof" unary | ("sizeof" | "alignof" | "typeid") "(" … ")"
const ast::Expression* Parser::parseTypeQuery() {
  const TokenIndex first = position();
  const Token& keyword = take();
  if (keyword.is("sizeof") && accept("...")) {
    expect("(");
    const Name pack = expectIdentifier().text;
    expect(")");
    return makeExpression(first, ast::PackSize{pack});
  }
  using enum ast::QueryKind;
  ast::TypeQuery query{keyword.is("sizeof")     ? SizeOf
                       : keyword.is("typeid")   ? TypeId
                       : keyword.is("noexcept") ? Noexcept
                                                : AlignOf,
                       nullptr, nullptr};
  const std::size_t firstUse = uses_.size();
  if (keyword.is("typeid"))
    noteUse({.text = "type_info", .span = keyword.span}, {.kind = NameKind::Type, .isLibrary = true}, {true});
  const bool isType = query.kind != Noexcept && at("(") && ahead_.opensType(position());
  if (query.kind == SizeOf && !isType) {
    query.operand = parseUnary();
    markUnevaluated(firstUse);
    return makeExpression(first, query);
  }
  expect("(");
  if (isType) {
    query.type = parseType();
  } else {
    query.operand = parseExpression();
  }
  if (query.kind != TypeId) markUnevaluated(firstUse);
  expect(")");
  return makeExpression(first, query);
}

// postfix: arguments | "[" expression "]" | ("." | "->") name | "++" | "--"
const ast::Expression* Parser::parsePostfixes(TokenIndex first, const ast::Expression* object) {
  for (int length = 0; atAny("( [ . -> ++ --"); ++length) {
    checkNesting(length / 2, current().span, "Expressions");
    if (at("(")) {
      object = makeExpression(first, ast::Call{object, parseArguments()});
    } else if (at("[")) {
      rejectJavaArray();
      take();
      const ast::Expression* index = at("{") ? parseBracedList() : parseExpression();
      expect("]");
      object = makeExpression(first, ast::Subscript{object, index});
    } else if (atAny(". ->")) {
      object = parseMember(first, object);
    } else {
      if (ahead_.startsNextStatement(position())) break;
      object = makeExpression(first, ast::Unary{take().text, object, true});
    }
  }
  return object;
}

const ast::Expression* Parser::parseMember(TokenIndex first, const ast::Expression* object) {
  const bool isArrow = take().is("->");
  return makeExpression(first, ast::Member{object, parseName(NameRole::Member).name, isArrow});
}

// value: braced-list | expression-without-commas
const ast::Expression* Parser::parseValue() { return at("{") ? parseBracedList() : parseExpression(kAssignmentLevel); }

// element: value ["..."]
const ast::Expression* Parser::parseElement() {
  const TokenIndex first = position();
  const ast::Expression* value = at("{") ? parseBracedList() : parseExpression(kAssignmentLevel);
  return accept("...") ? makeExpression(first, ast::PackExpansion{value, identifiersFrom(first)}) : value;
}

// braced-list: "{" [["." identifier ["="]] element {"," …} [","]] "}"
const ast::Expression* Parser::parseBracedList() {
  const NestingGuard guard = nest("Brackets");
  const TokenIndex first = position();
  ast::BracedList list;
  expect("{");
  while (!at("}")) {
    if (!list.elements.empty() && at(".") == list.designators.empty()) {
      failHere("Either every value in braces is given a field's name, or none is.");
    }
    if (accept(".")) {
      list.designators.push_back(expectIdentifier().text);
      if (!at("{")) expect("=");
    }
    list.elements.push_back(parseElement());
    if (at(";")) failHere("A `;` cannot stand between these braces.", "Separate the values with commas.");
    if (!at("}")) expect(",");
  }
  take();
  return makeExpression(first, std::move(list));
}

ast::Expressions Parser::parseArguments() {
  ast::Expressions arguments;
  expect("(");
  if (accept(")")) return arguments;
  do {
    arguments.push_back(parseElement());
  } while (accept(","));
  expect(")");
  return arguments;
}

// direct-initializer: [arguments | braced-list]
ast::Initializer Parser::parseDirectInitializer() {
  if (at("(")) return {ast::InitializerStyle::Parentheses, parseArguments()};
  if (at("{")) return {ast::InitializerStyle::Braces, {parseBracedList()}};
  return {};
}

const ast::Expression* Parser::makeExpression(TokenIndex first, decltype(ast::Expression::form)&& form) {
  return arena_.make(ast::Expression{std::move(form), spanFrom(first)});
}

}  // namespace playground::syntax
