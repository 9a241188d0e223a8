// Types: the specifiers that begin a declaration, and the declarators that build on them.
#include "syntax/parser/parser.h"

namespace playground::syntax {
namespace {

using ast::Builtin;

// The words of `unsigned long int`, which may come in any order.
class BuiltinWords {
 public:
  [[nodiscard]] bool isEmpty() const { return count_ == 0; }

  void add(const Token& word) {
    ++count_;
    if (word.is("long")) {
      ++longs_;
    } else if (word.is("short")) {
      ++shorts_;
    } else {
      (word.isAny("signed unsigned") ? sign_ : base_) = word;
    }
    if (base_.is("double") && longs_ == 1 && count_ == 2) refuse(word.span, "`long double`");
    if (!isValid()) fail("syntax", word.span, quoted(word.text) + " cannot be combined with the type before it.");
  }

  [[nodiscard]] Builtin type() const {
    const auto bySign = [this](Builtin plain, Builtin other) { return sign_.is("unsigned") ? other : plain; };
    if (base_.is("void")) return Builtin::Void;
    if (base_.is("bool")) return Builtin::Bool;
    if (base_.is("float")) return Builtin::Float;
    if (base_.is("double")) return Builtin::Double;
    if (base_.is("char")) return sign_.isEnd() ? Builtin::Char : bySign(Builtin::SignedChar, Builtin::UnsignedChar);
    if (shorts_ > 0) return bySign(Builtin::Short, Builtin::UnsignedShort);
    if (longs_ == 0) return bySign(Builtin::Int, Builtin::UnsignedInt);
    return longs_ == 1 ? bySign(Builtin::Long, Builtin::UnsignedLong)
                       : bySign(Builtin::LongLong, Builtin::UnsignedLongLong);
  }

 private:
  [[nodiscard]] bool isValid() const {
    const int sizes = longs_ + shorts_;
    if (count_ != sizes + (sign_.isEnd() ? 0 : 1) + (base_.isEnd() ? 0 : 1)) return false;
    if (base_.is("char")) return sizes == 0;
    if (base_.isAny("void bool float double")) return count_ == 1;
    return sizes <= (shorts_ > 0 ? 1 : 2);
  }

  Token base_;
  Token sign_;
  int longs_ = 0;
  int shorts_ = 0;
  int count_ = 0;
};

}  // namespace

// specifiers: {declaration-word | "const" | "volatile" | attribute | builtin-word | type-specifier}
void Parser::parseSpecifiers(Preamble& preamble) {
  const TokenIndex first = position();
  TokenIndex firstOfType = first;
  BuiltinWords words;
  ast::Type* type = nullptr;
  bool isConst = false;
  while (true) {
    parseAttributes(&preamble.common);
    const bool hasType = type != nullptr || !words.isEmpty();
    if (atAny("const volatile")) {
      isConst = take().is("const") || isConst;
    } else if (atAny(kBuiltinTypeWords) && type == nullptr) {
      words.add(take());
    } else if (preamble.output != nullptr && acceptDeclarationWord(preamble)) {
      if (!hasType && !isConst) firstOfType = position();
    } else if (!hasType && (atAny("auto decltype typename struct class union enum") || ahead_.startsName(position())) &&
               !(preamble.output != nullptr && atSpecialMember())) {
      type = parseTypeSpecifier(preamble);
    } else {
      break;
    }
  }
  if (!words.isEmpty()) type = makeType(firstOfType, words.type());
  if (type != nullptr) type->isConst = isConst;
  preamble.type = type;
}

bool Parser::acceptDeclarationWord(Preamble& preamble) {
  if (!atAny(kDeclarationWords)) return false;
  if (at("register")) failHere("`register` is no longer part of C++.", "Remove it.");
  const Token& word = take();
  if (word.is("explicit") && at("(")) refuseHere("`explicit` with a condition");
  if (word.is("extern") && current().kind == TokenKind::String) take();
  ast::Specifiers& specifiers = preamble.common.specifiers;
  specifiers.isStatic |= word.is("static");
  specifiers.isExtern |= word.is("extern");
  specifiers.isInline |= word.is("inline");
  specifiers.isConstexpr |= word.isAny("constexpr consteval");
  specifiers.isMutable |= word.is("mutable");
  specifiers.isVirtual |= word.is("virtual");
  specifiers.isExplicit |= word.is("explicit");
  specifiers.isFriend |= word.is("friend");
  preamble.isTypedef |= word.is("typedef");
  return true;
}

// Whether a name here is that of a constructor, a destructor or a conversion, which have no type before them.
bool Parser::atSpecialMember() {
  if (!ahead_.startsName(position())) return false;
  const SkimmedName name = ahead_.skimName(position());
  if (name.isSpecial) return true;
  return isDeclaringIn(ScopeKind::Class) && !name.isQualified && current().text == names_.nameOf(names_.declaring()) &&
         token(name.end).is("(") && !token(name.end + 1).isAny("* &");
}

ast::Type* Parser::parseTypeSpecifier(Preamble& preamble) {
  if (atAny("struct class union")) return parseClass(preamble);
  if (at("enum")) return parseEnum(preamble);
  if (at("auto") && preamble.isParameter) return inventParameter();
  if (preamble.output != nullptr && current().isIdentifier()) rejectMissingType();
  return parseSimpleType(preamble.members);
}

// simple-type: "auto" | "decltype" "(" ("auto" | expression) ")" | ["typename"] name
ast::Type* Parser::parseSimpleType(ScopeId& members) {
  const TokenIndex first = position();
  if (accept("auto")) return makeType(first, ast::AutoType{});
  const bool followsTypename = accept("typename");
  if (at("decltype") && !ahead_.startsName(position())) return parseDecltype();
  ParsedName parsed = parseName(NameRole::Type);
  if (followsTypename && !parsed.qualifier.isPresent)
    fail("syntax", spanFrom(first), "`typename` goes only before a name with `::` in it.", "Remove it here.");
  members = parsed.meaning.members;
  return makeType(first, ast::NamedType{.name = std::move(parsed.name), .followsTypename = followsTypename});
}

ast::Type* Parser::parseDecltype() {
  const TokenIndex first = position();
  const std::size_t firstUse = uses_.size();
  expect("decltype");
  expect("(");
  const bool isTypeOf = acceptWord("__typeof__");  // as its predefined macro leaves it
  const ast::Expression* operand = at("auto") && peek(1).is(")") ? nullptr : parseExpression();
  if (operand == nullptr) take();
  expect(")");
  markUnevaluated(firstUse);
  return operand == nullptr ? makeType(first, ast::AutoType{true})
                            : makeType(first, ast::DecltypeType{operand, isTypeOf});
}

ast::Type* Parser::inventParameter() {
  const TokenIndex first = position();
  const Span span = take().span;
  const Name name = arena_.keep(std::string(ast::kInventedParameterPrefix) + std::to_string(first));
  invented_.push_back({ast::TemplateParameterKind::Type, name, span});
  return makeType(first, ast::NamedType{{{{name, span}}, span}});
}

const ast::Type* Parser::parseRequiredSpecifiers(Preamble& preamble) {
  parseSpecifiers(preamble);
  if (preamble.type == nullptr) failExpecting("A type");
  return preamble.type;
}

// type: specifiers declarator-without-a-name
const ast::Type* Parser::parseType(ScopeId* members) {
  Preamble preamble;
  Declarator declarator;
  parseRequiredSpecifiers(preamble);
  parseDeclarator(declarator, Naming::Absent);
  if (members != nullptr && declarator.layers.empty()) *members = preamble.members;
  return buildType(preamble.type, declarator.layers);
}

// After `new` and `operator`, a `(` is never part of the type.
const ast::Type* Parser::parseTypeWithoutSuffixes() {
  const NestingGuard guard = nest("Types");
  Preamble preamble;
  std::vector<ast::Type*> layers;
  parseRequiredSpecifiers(preamble);
  parsePointerOperators(layers);
  return buildType(preamble.type, layers);
}

void Parser::parsePointerOperators(std::vector<ast::Type*>& layers) {
  while (atAny("* & &&") || ahead_.skimMemberPointer(position())) {
    const TokenIndex first = position();
    checkNesting(static_cast<int>(layers.size()), current().span, "Types");
    if (!atAny("& &&")) {
      layers.push_back(accept("*") ? makeType(first, ast::PointerType{}) : parseMemberPointer());
      while (atAny("const volatile")) layers.back()->isConst |= take().is("const");
    } else {
      if (previous().isAny("& &&")) failHere("There is no such thing as a reference to a reference.");
      const auto kind = take().is("&") ? ast::ReferenceKind::Lvalue : ast::ReferenceKind::Rvalue;
      layers.push_back(makeType(first, ast::ReferenceType{nullptr, kind}));
    }
  }
}

// member-pointer: name "::" "*". Its other two template arguments come from the type that it is built on.
ast::Type* Parser::parseMemberPointer() {
  const TokenIndex first = position();
  const ast::Type* owner = makeType(first, ast::NamedType{parseName(NameRole::Type).name});
  expect("::");
  expect("*");
  const Span span = spanFrom(first);
  const ast::NamePart part{"__member_pointer", span, std::vector<ast::TemplateArgument>{{}, {owner}, {}}};
  return makeType(first, ast::NamedType{{{part}, span, true}});
}

// declarator: {pointer-operator} ["..."] [name | "(" declarator ")"] {array-suffix | function-suffix}
// A qualified name opens its scope, which the caller closes.
void Parser::parseDeclarator(Declarator& declarator, Naming naming) {
  parsePointerOperators(declarator.layers);
  const auto firstSuffix = static_cast<std::ptrdiff_t>(declarator.layers.size());
  if (naming == Naming::Optional && accept("...")) declarator.isPack = true;
  if (at("(") && ahead_.opensNestedDeclarator(position(), naming)) {
    const NestingGuard guard = nest("Brackets");
    take();
    parseDeclarator(declarator, naming);
    expect(")");
  } else if (naming == Naming::Required ||
             (current().isIdentifier() && (naming == Naming::Optional || peek(1).is("::")))) {
    rejectJavaArray();
    declarator.parsed = parseName(NameRole::Declarator);
    if (declarator.parsed.qualifier.isPresent) names_.openView(declarator.parsed.qualifier.scope, true);
  } else if (naming == Naming::Optional && current().kind == TokenKind::Keyword && peek(1).isAny(", )")) {
    expectIdentifier();
  }
  for (parseAttributes(); at("[") || (at("(") && atParameters(declarator)); parseAttributes()) {
    checkNesting(static_cast<int>(declarator.layers.size()), current().span, "Types");
    ast::Type* layer = at("[") ? parseArraySuffix() : parseFunctionSuffix();
    declarator.layers.insert(declarator.layers.begin() + firstSuffix, layer);
  }
}

// In `Node node(x)`, the `(` opens parameters or an initializer, depending on what `x` is.
bool Parser::atParameters(const Declarator& declarator) {
  if (declarator.parsed.name.parts.empty() || ahead_.opensParameters(position())) return true;
  const bool followsName = previous().span == declarator.parsed.name.parts.back().span;
  const bool namesValue = !ahead_.startsName(position() + 1) || ahead_.skimName(position() + 1).meaning.isValue();
  if (followsName && isDeclaringIn(ScopeKind::Class) && !declarator.parsed.qualifier.isPresent) {
    if (!namesValue || peek(1).isAny(kBuiltinTypeWords) || peek(1).is("const")) return true;
    if (!token(after(position())).isAny("; ,")) return true;
    failHere("A field cannot be initialised with parentheses.",
             "Use `=` or braces: `int size = 3;` or `int size{3};`.");
  }
  const Token& next = token(after(position()));
  return next.isAny("const noexcept ->") || (next.isAny("{ :") && (!namesValue || !next.startsLine));
}

ast::Type* Parser::parseArraySuffix() {
  const TokenIndex first = position();
  expect("[");
  const ast::Expression* length = at("]") ? nullptr : parseExpression();
  expect("]");
  return makeType(first, ast::ArrayType{nullptr, length});
}

ast::Type* Parser::parseFunctionSuffix() {
  const NestingGuard guard = nest("Brackets");
  const ScopeRestorer restorer(names_, ScopeKind::Block);
  const TokenIndex first = position();
  ast::FunctionType function;
  parseParameters(function);
  parseFunctionQualifiers(function);
  return makeType(first, std::move(function));
}

void Parser::parseParameters(ast::FunctionType& function) {
  expect("(");
  if (at("void") && peek(1).is(")")) take();
  if (accept(")")) return;
  do {
    if (at("...")) break;
    function.parameters.push_back(parseParameter());
  } while (accept(","));
  if (current().isWord()) failMissing(",");
  function.isVariadic = accept("...");
  expect(")");
}

// parameter: specifiers declarator ["=" value]
ast::Parameter Parser::parseParameter() {
  const TokenIndex first = position();
  const std::size_t inventedBefore = invented_.size();
  Preamble preamble{.isParameter = true};
  Declarator declarator;
  if (current().isIdentifier()) rejectStrayWord();
  parseRequiredSpecifiers(preamble);
  const bool isInvented = invented_.size() > inventedBefore;
  // In `(int...)` the dots are C's.
  if (!at("...") || !peek(1).is(")") || isInvented || mentionsPack(identifiersFrom(first))) {
    const ScopeRestorer restorer(names_);
    parseDeclarator(declarator, Naming::Optional);
  }
  const ast::QualifiedName& name = declarator.parsed.name;
  if (name.parts.size() > 1) fail("syntax", name.span, "A parameter's name cannot have `::` in it.");
  ast::Parameter parameter{{}, spanFrom(first), buildType(preamble.type, declarator.layers)};
  if (!name.parts.empty()) parameter.name = name.parts.back().identifier;
  if (declarator.isPack) {
    parameter.expansion = identifiersFrom(first);
    packs_.insert(parameter.name);
    if (isInvented) {
      invented_[inventedBefore].isPack = true;
      parameter.expansion->push_back(invented_[inventedBefore].name);
    }
    std::erase(*parameter.expansion, parameter.name);
  }
  names_.declare(names_.current(), parameter.name, NameKind::Value);
  if (accept("=")) parameter.defaultValue = parseValue();
  return parameter;
}

// qualifiers: {"const" | "volatile"} ["&" | "&&"] ["noexcept" ["(" expression ")"] | "throw" "(" ")"] ["->" type]
void Parser::parseFunctionQualifiers(ast::FunctionType& function) {
  while (atAny("const volatile")) function.isConst |= take().is("const");
  if (atAny("& &&"))
    function.referenceQualifier = take().is("&") ? ast::ReferenceKind::Lvalue : ast::ReferenceKind::Rvalue;
  const TokenIndex first = position();
  if (at("noexcept") && peek(1).is("(")) {
    moveTo(first + 2);
    function.isNoexcept = parseExpression();
    expect(")");
  } else if (atAny("noexcept throw")) {
    if (take().is("throw") && !(accept("(") && accept(")"))) {
      failHere("A function can no longer list what it throws.", "Remove `throw(…)`.");
    }
    function.isNoexcept = makeExpression(first, ast::IntegerLiteral{1, Builtin::Bool});
  }
  parseAttributes();
  function.hasTrailingResult = accept("->");
  if (function.hasTrailingResult) function.result = parseType();
}

const ast::Type* Parser::buildType(const ast::Type* base, const std::vector<ast::Type*>& layers) {
  for (ast::Type* layer : layers) {
    if (auto* function = std::get_if<ast::FunctionType>(&layer->form)) {
      if (function->result == nullptr) {
        function->result = base;
      } else if (base == nullptr || !std::holds_alternative<ast::AutoType>(base->form)) {
        fail("syntax", function->result->span, "A function whose result comes after `->` must begin with `auto`.");
      }
    } else if (base == nullptr) {
      fail("syntax", layer->span, "This declaration has no type.");
    } else if (auto* pointer = std::get_if<ast::PointerType>(&layer->form)) {
      pointer->target = base;
    } else if (auto* reference = std::get_if<ast::ReferenceType>(&layer->form)) {
      reference->target = base;
    } else if (auto* member = std::get_if<ast::NamedType>(&layer->form)) {
      const auto* function = std::get_if<ast::FunctionType>(&base->form);
      const ast::IntegerLiteral isConst{function != nullptr && function->isConst ? 1U : 0U, Builtin::Bool};
      member->name.parts[0].arguments->front().type = base;
      member->name.parts[0].arguments->back().value = arena_.make(ast::Expression{isConst, layer->span});
    } else {
      std::get<ast::ArrayType>(layer->form).element = base;
    }
    if (base != nullptr) layer->span = join(base->span, layer->span);
    base = layer;
  }
  return base;
}

ast::Type* Parser::makeType(TokenIndex first, decltype(ast::Type::form)&& form) {
  return arena_.make(ast::Type{std::move(form), spanFrom(first)});
}

}  // namespace playground::syntax
