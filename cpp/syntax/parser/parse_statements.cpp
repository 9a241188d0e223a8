// Statements, and the top of a snippet, where they mix with declarations of every kind.
#include "syntax/parser/parser.h"

namespace playground::syntax {

std::vector<SnippetItem> Parser::parseSnippet() {
  std::vector<SnippetItem> items;
  while (!current().isEnd()) {
    const TokenIndex first = position();
    SnippetItem item;
    if (!atLabel() && (ahead_.startsDeclaration(first) || ahead_.startsSpecialMemberDefinition(first) || atGuide())) {
      parseDeclaration(item.declarations);
      item.declaratorsBegin = declaratorsBegin_;
    } else if (!accept(";")) {
      item.statement = parseStatement();
    }
    item.span = spanFrom(first);
    item.uses = std::exchange(uses_, {});
    item.lambdas = std::exchange(lambdas_, {});
    items.push_back(std::move(item));
  }
  return items;
}

const ast::Statement* Parser::parseStatement() {
  const NestingGuard guard = nest("Statements");
  if (!at("alignas")) parseAttributes();
  // clang-format off
  switch (current().code) {
    case codeOf("{"): return parseBlock();
    case codeOf("if"): return parseIf();
    case codeOf("switch"): return parseSwitch();
    case codeOf("while"): return parseWhile();
    case codeOf("do"): return parseDoWhile();
    case codeOf("for"): return parseFor();
    case codeOf("try"): return parseTry();
    default: return atLabel() ? parseLabel() : atAny("return break continue goto") ? parseJump() : parseSimpleStatement();
  }
  // clang-format on
}

// simple-statement: ";" | declaration | expression ";"
const ast::Statement* Parser::parseSimpleStatement() {
  const TokenIndex first = position();
  if (accept(";")) return makeStatement(first, ast::Block{});
  rejectStrayWord();
  if (ahead_.startsDeclaration(first)) {
    ast::DeclarationStatement statement;
    parseDeclaration(statement.declarations);
    return makeStatement(first, std::move(statement));
  }
  const ast::Expression* expression = parseExpression();
  if (at("{") && !current().startsLine && previous().is(")") && token(first).isIdentifier() &&
      token(first + 1).is("(")) {
    fail("syntax", token(first).span,
         "A function's definition begins with the type of its result, such as `int` or `void`.",
         "If this is meant as a call, end it with `;`.");
  }
  expect(";");
  return makeStatement(first, ast::ExpressionStatement{expression});
}

const ast::Statement* Parser::parseBlock() {
  const ScopeRestorer restorer(names_, ScopeKind::Block);
  const TokenIndex first = position();
  ast::Block block;
  expect("{");
  while (!accept("}")) {
    if (!accept(";")) block.statements.push_back(parseStatement());
  }
  return makeStatement(first, std::move(block));
}

// What an `if` or a loop controls. Its braces are no further level of nesting.
const ast::Statement* Parser::parseBody() {
  parseAttributes();
  if (at("{")) return parseBlock();
  const ScopeRestorer restorer(names_, ScopeKind::Block);
  if (!atLabel()) return parseStatement();
  const TokenIndex first = position();
  ast::Block labelled;
  while (atLabel()) labelled.statements.push_back(parseLabel());
  labelled.statements.push_back(parseStatement());
  return makeStatement(first, std::move(labelled));
}

// if: "if" ["constexpr"] head body {"else" "if" …} ["else" body]
const ast::Statement* Parser::parseIf() {
  const ScopeRestorer restorer(names_, ScopeKind::Block);
  const TokenIndex first = position();
  ast::If chain{};
  bool hasElse = true;
  while (hasElse && accept("if")) {
    ast::Branch& branch = chain.branches.emplace_back();
    branch.isConstexpr = accept("constexpr");
    branch.setup = parseHead(branch.condition);
    branch.body = parseBody();
    hasElse = accept("else");
  }
  if (hasElse) chain.otherwise = parseBody();
  return makeStatement(first, std::move(chain));
}

const ast::Statement* Parser::parseSwitch() {
  const ScopeRestorer restorer(names_, ScopeKind::Block);
  const TokenIndex first = position();
  ast::Switch choice{};
  expect("switch");
  choice.setup = parseHead(choice.condition);
  choice.body = parseBody();
  return makeStatement(first, choice);
}

const ast::Statement* Parser::parseWhile() {
  const ScopeRestorer restorer(names_, ScopeKind::Block);
  const TokenIndex first = position();
  ast::Loop loop{};
  expect("while");
  expect("(");
  loop.condition = parseCondition();
  expect(")");
  loop.body = parseBody();
  return makeStatement(first, loop);
}

const ast::Statement* Parser::parseDoWhile() {
  const TokenIndex first = position();
  expect("do");
  const ast::Statement* body = parseBody();
  expect("while");
  expect("(");
  const ast::Expression* condition = parseExpression();
  expect(")");
  expect(";");
  return makeStatement(first, ast::DoWhile{body, condition});
}

// for: "for" "(" simple-statement [condition] ";" [expression] ")" body | range-for
const ast::Statement* Parser::parseFor() {
  const ScopeRestorer restorer(names_, ScopeKind::Block);
  const TokenIndex first = position();
  expect("for");
  const bool isOverRange = ahead_.countWithin(position(), ":") > ahead_.countWithin(position(), "?");
  const bool hasSetup = !isOverRange || ahead_.countWithin(position(), ";") > 0;
  if (!isOverRange && ahead_.countWithin(position(), ";") == 0 && after(position()) > position() + 1) {
    fail("syntax", join(current().span, token(after(position()) - 1).span),
         "The three parts of a `for` are separated by semicolons.", "For example: `for (int i = 0; i < 3; ++i)`.");
  }
  expect("(");
  ast::Loop loop{};
  if (hasSetup && !accept(";")) loop.setup = parseSimpleStatement();
  if (isOverRange) return parseRangeFor(first, loop.setup);
  if (!at(";")) loop.condition = parseCondition();
  expect(";");
  if (!at(")")) loop.advance = parseExpression();
  expect(")");
  loop.body = parseBody();
  return makeStatement(first, loop);
}

// range-for: "for" "(" [simple-statement] variable ":" (expression | braced-list) ")" body
const ast::Statement* Parser::parseRangeFor(TokenIndex first, const ast::Statement* setup) {
  if (current().isIdentifier() && peek(1).is(":")) failHere("The loop's variable needs a type.", "`auto` will do.");
  const TokenIndex firstOfVariable = position();
  ast::RangeFor loop{setup};
  // The range cannot see the variable.
  const ScopeId outer = names_.current();
  names_.open(ScopeKind::Block);
  const ScopeId inner = names_.current();
  loop.variable = parseLoneVariable();
  if (std::get<ast::Variable>(loop.variable->form).initializer.style != ast::InitializerStyle::None) {
    fail("syntax", spanFrom(firstOfVariable), "A variable that runs over a range takes no value of its own.",
         "The three parts of a counting loop are separated by `;`, not `:`.");
  }
  expect(":");
  names_.enter(outer);
  loop.range = at("{") ? parseBracedList() : parseExpression();
  names_.enter(inner);
  expect(")");
  loop.body = parseBody();
  return makeStatement(first, loop);
}

// try: "try" block "catch" "(" (parameter | "...") ")" block {"catch" …}
const ast::Statement* Parser::parseTry() {
  const TokenIndex first = position();
  expect("try");
  return parseHandlers(first, parseBlock());
}

const ast::Statement* Parser::parseHandlers(TokenIndex first, const ast::Statement* body) {
  ast::Try attempt{body};
  do {
    const ScopeRestorer restorer(names_, ScopeKind::Block);
    if (!attempt.handlers.empty() && attempt.handlers.back().caught.type == nullptr)
      failHere("`catch (...)` takes everything, so it must be the last handler.");
    expect("catch");
    expect("(");
    if (at("auto")) failHere("`catch` cannot use `auto`.", "Name a type, or write `catch (...)`.");
    ast::Handler& handler = attempt.handlers.emplace_back();
    handler.caught = at("...") ? ast::Parameter{.span = take().span} : parseParameter();
    expect(")");
    handler.body = parseBlock();
  } while (at("catch"));
  if (peek(1).is("{")) rejectJavaWord(current());
  return makeStatement(first, std::move(attempt));
}

// label: ("case" value | "default" | identifier) ":"
const ast::Statement* Parser::parseLabel() {
  const TokenIndex first = position();
  rejectStrayWord();
  const Token& word = take();
  const ast::Expression* value = word.is("case") ? parseExpression(kAssignmentLevel) : nullptr;
  if (at("...")) refuseHere("ranges in a `case`, which are a GNU extension");
  expect(":");
  if (at("}") || current().isEnd())
    failHere("A statement must follow the last label.", word.isIdentifier() ? "`;` will do." : "`break;` will do.");
  return word.isIdentifier() ? makeStatement(first, ast::Label{word.text})
                             : makeStatement(first, ast::CaseLabel{value});
}

const ast::Statement* Parser::parseJump() {
  const TokenIndex first = position();
  const Token& keyword = take();
  if (keyword.is("goto")) {
    if (at("*")) refuseHere("a computed `goto`, which is a GNU extension");
    const ast::Goto jump{expectIdentifier().text};
    expect(";");
    return makeStatement(first, jump);
  }
  const bool hasValue = keyword.is("return") && !atAny("; }");
  const ast::Expression* value = !hasValue ? nullptr : at("{") ? parseBracedList() : parseExpression();
  expect(";");
  if (keyword.is("return")) return makeStatement(first, ast::Return{value});
  return keyword.is("break") ? makeStatement(first, ast::Break{}) : makeStatement(first, ast::Continue{});
}

// head: "(" [simple-statement] condition ")". Gives the statement.
const ast::Statement* Parser::parseHead(ast::Condition& condition) {
  const bool hasSetup = ahead_.countWithin(position(), ";") > 0;
  expect("(");
  const ast::Statement* setup = hasSetup ? parseSimpleStatement() : nullptr;
  condition = parseCondition();
  expect(")");
  return setup;
}

ast::Condition Parser::parseCondition() {
  if (ahead_.startsConditionVariable(position())) return {.variable = parseLoneVariable()};
  return {.expression = parseExpression()};
}

const ast::Declaration* Parser::parseLoneVariable() {
  const TokenIndex first = position();
  Preamble preamble;
  parseRequiredSpecifiers(preamble);
  const ast::Declaration* declaration = parseDeclared(first, preamble);
  if (!std::holds_alternative<ast::Variable>(declaration->form)) {
    fail("syntax", declaration->span, "Only a variable can be declared here.");
  }
  return declaration;
}

// Explains a word that cannot begin a statement or a declaration, where that is a well-known slip.
void Parser::rejectStrayWord() {
  if (at("else")) {
    failHere("This `else` has no `if` before it.",
             "Look for a `;` right after the `if (…)`, or for several statements that need braces around them.");
  }
  if (at("catch")) failHere("This `catch` has no `try` block before it.");
  if (atAny("public protected private")) {
    if (peek(1).is(";")) failHere("This label is followed by a colon.", replacing(peek(1), ":"));
    if (peek(1).startsLine)
      failHere("This label is followed by a colon.",
               {"Write `:` after it.", "Add the `:`", {{current().span.atEnd(), ":"}}});
    failHere("In C++ this word is a label inside a class, and is followed by a colon.",
             "Write `public:` or `private:` once, above the members that it applies to.");
  }
  if (!current().isIdentifier() || !(peek(1).isWord() || peek(1).isAny(": <"))) return;
  const Meaning meaning = names_.find({}, current().text);
  if (peek(1).is(":") && meaning.members != kNoScope) {
    fail("syntax", peek(1).span, "A name inside " + quoted(current().text) + " is reached with two colons: `::`.",
         replacing(peek(1), "::"));
  }
  if (!meaning.isUncertain()) return;
  const bool isModule = current().text == "module" || (current().text == "import" && !peek(2).is("."));
  if (isModule) refuseHere("modules");
  if (current().text == "include") failHere("`include` needs a `#` before it.", replacing(current(), "#include"));
  rejectJavaWord(current());
}

const ast::Statement* Parser::makeStatement(TokenIndex first, decltype(ast::Statement::form)&& form) {
  return arena_.make(ast::Statement{std::move(form), spanFrom(first)});
}

}  // namespace playground::syntax
