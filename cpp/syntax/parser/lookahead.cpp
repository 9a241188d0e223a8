#include "syntax/parser/lookahead.h"

#include "syntax/parser/nesting.h"

namespace playground::syntax {

bool Lookahead::startsName(TokenIndex at) const {
  if (token(at).is("decltype")) return token(tokens_.after(at + 1)).is("::");
  return token(at).isIdentifier() || (token(at).is("::") && !token(at + 1).isAny("new delete"));
}

SkimmedName Lookahead::skimName(TokenIndex at) {
  SkimmedName name{at};
  Qualifier qualifier;
  if (token(at).is("::")) {
    qualifier = {true, kGlobalScope};
    ++name.end;
  } else if (token(at).is("decltype")) {
    qualifier = {true, kNoScope};
    name.end = tokens_.after(at + 1) + 1;
  }
  for (Name outer;; ++name.end) {
    name.isQualified = qualifier.isPresent;
    const bool isTemplate = token(name.end).is("template");
    if (isTemplate) ++name.end;
    const Token& word = token(name.end);
    if (!word.isIdentifier()) return {name.end, {NameKind::Value}, name.isQualified, word.isAny("operator ~")};
    name.meaning = names_.find(qualifier, word.text, token(++name.end).is("::"));
    if (token(name.end).is("<")) {
      name.end = skimTemplateArguments(name.end, isTemplate ? Meaning{NameKind::TypeTemplate} : name.meaning)
                     .value_or(name.end);
    }
    name.isSpecial = word.text == outer && token(name.end).is("(");
    if (!token(name.end).is("::")) return name;
    qualifier = {true, name.meaning.members};
    outer = word.text;
  }
}

Lookahead::End Lookahead::skimMemberPointer(TokenIndex at) {
  if (!token(at).isIdentifier() || !token(at + 1).isAny(":: <")) return std::nullopt;
  const TokenIndex end = skimName(at).end;
  return token(end - 1).is("::") && token(end).is("*") ? End(end + 1) : std::nullopt;
}

Lookahead::End Lookahead::skimTemplateArguments(TokenIndex open, const Meaning& meaning) {
  if (meaning.kind == NameKind::Value || meaning.kind == NameKind::Opaque) return std::nullopt;
  const bool isGuess = meaning.kind == NameKind::Unknown;
  int depth = 1;
  for (TokenIndex at = open + 1; !token(at).isEnd(); at = tokens_.after(at)) {
    const Token& next = token(at);
    if (!next.isAny("< > >> ; ) ] } = && ||")) continue;
    if (next.isAny("> >>")) {
      if (--depth == 0) return at + 1;
    } else if (next.is("<")) {
      const Token& word = token(at - 1);
      const bool isComparison =
          !word.isWord() || (!token(at - 2).is("::") && names_.find({}, word.text).kind == NameKind::Value);
      if (!isComparison) checkNesting(depth++, next.span, "Templates");
    } else if (!next.isAny("&& ||") || (isGuess && !token(at + 1).isAny("> >> , ..."))) {
      break;
    }
  }
  return std::nullopt;
}

TokenIndex Lookahead::skimTemplateArgumentsIfAny(TokenIndex at) {
  return token(at).is("<") ? skimTemplateArguments(at, names_.find({}, token(at - 1).text)).value_or(at) : at;
}

TokenIndex Lookahead::skimPointerOperators(TokenIndex at) const {
  while (token(at).isAny("* & && const volatile")) ++at;
  return at;
}

TokenIndex Lookahead::skimAttributes(TokenIndex at) const {
  while ((token(at).is("[") && token(at + 1).is("[")) || token(at).isAny("__attribute__ alignas")) {
    at = tokens_.after(token(at).is("[") ? at : at + 1);
  }
  return at;
}

// A name that the table cannot vouch for is a type if no expression could go on this way, or none would.
bool Lookahead::isUsedAsType(const SkimmedName& name) const {
  const TokenIndex next = skimPointerOperators(name.end);
  if (next == name.end) return token(next).isIdentifier() && token(next).text != "instanceof";
  if (token(name.end).isAny("const volatile") || token(next).isAny(") > >> ,")) return true;
  if (!token(next).isIdentifier() || token(name.end).is("&&")) return false;
  return token(next + 1).isAny("= ; : {") ||
         (name.meaning.kind == NameKind::Unknown && token(next + 1).isAny(", ) ( ["));
}

Lookahead::End Lookahead::skimSpecifiers(TokenIndex at) {
  bool hasType = false;
  bool needsType = false;
  while (true) {
    const Token& next = token(at);
    if (next.isAny(kBuiltinTypeWords) || (next.isAny("auto decltype") && !startsName(at))) {
      hasType = true;
      at = next.is("decltype") ? tokens_.after(at + 1) : at + 1;
    } else if (next.isAny("const volatile register typename struct class union enum")) {
      needsType = true;
      ++at;
    } else if (!hasType && startsName(at)) {
      const SkimmedName name = skimName(at);
      hasType = needsType || name.meaning.isType() || (name.meaning.isUncertain() && isUsedAsType(name));
      if (!hasType) return std::nullopt;
      at = name.end;
    } else {
      return hasType ? End(at) : std::nullopt;
    }
  }
}

Lookahead::End Lookahead::skimDeclarator(TokenIndex at, Naming naming) {
  const NestingGuard guard(depth_, token(at).span, "Brackets", 2 * kParserNesting);
  at = skimPointerOperators(at);
  if (naming == Naming::Optional && token(at).is("...")) ++at;
  if (token(at).is("(") && opensNestedDeclarator(at, naming)) {
    const End inner = skimDeclarator(at + 1, naming);
    if (!inner || !token(*inner).is(")")) return std::nullopt;
    return skimSuffixes(*inner + 1);
  }
  if (const End member = skimMemberPointer(at)) return skimDeclarator(*member, naming);
  if (naming != Naming::Absent && token(at).isIdentifier()) return skimSuffixes(at + 1);
  return naming == Naming::Required ? std::nullopt : End(skimSuffixes(at));
}

TokenIndex Lookahead::skimSuffixes(TokenIndex at) {
  while (token(at).is("[") || (token(at).is("(") && opensParameters(at))) {
    const bool isFunction = token(at).is("(");
    at = tokens_.after(at);
    while (isFunction && token(at).isAny("const noexcept")) ++at;
    if (isFunction && token(at).is("->")) at = skimType(at + 1).value_or(at);
  }
  return at;
}

Lookahead::End Lookahead::skimType(TokenIndex at) {
  const End specifiers = skimSpecifiers(at);
  return specifiers ? skimDeclarator(*specifiers, Naming::Absent) : std::nullopt;
}

bool Lookahead::startsDeclaration(TokenIndex at) {
  at = skimAttributes(at);
  const Token& first = token(at);
  if (first.isAny(kDeclarationWords) ||
      first.isAny("const volatile struct class union enum using namespace template static_assert")) {
    return true;
  }
  if (startsName(at) && skimName(at).isSpecial) return false;
  const End specifiers = skimSpecifiers(at);
  if (!specifiers || token(*specifiers).isAny("{ . ->")) return false;
  if (!token(*specifiers).is("(")) return true;
  const End declarator = skimDeclarator(*specifiers, Naming::Required);
  return declarator && token(*declarator).isAny("; = , {");
}

// `Node::~Node() {}` is one, and `std::operator<<(out, text);` is not.
bool Lookahead::startsSpecialMemberDefinition(TokenIndex at) {
  if (!startsName(at) || !skimName(at).isSpecial) return false;
  while (!token(at).isAny("{ = ;") && !token(at).isEnd()) at = tokens_.after(at);
  return !token(at).is(";");
}

bool Lookahead::startsConditionVariable(TokenIndex at) {
  const End specifiers = skimSpecifiers(skimAttributes(at));
  const End declarator = specifiers ? skimDeclarator(*specifiers, Naming::Required) : std::nullopt;
  return declarator && token(*declarator).isAny("= {");
}

bool Lookahead::startsNextStatement(TokenIndex at) const {
  const Token& next = token(at + 1);
  if (!token(at).startsLine || next.followsSpace) return false;
  if (token(at).isAny("++ --")) return next.isIdentifier() || next.is("*");
  return token(at).is("*") && next.isIdentifier() && token(at + 2).isAny(kAssignmentOperators);
}

bool Lookahead::opensParameters(TokenIndex open) {
  for (TokenIndex at = open + 1; !token(at).isAny(") ...");) {
    const End specifiers = skimSpecifiers(skimAttributes(at));
    const End end = specifiers ? skimDeclarator(*specifiers, Naming::Optional) : std::nullopt;
    if (!end) return false;
    // `Node head` can only be a parameter, even if a slip follows.
    if (token(skimPointerOperators(*specifiers)).isIdentifier()) return true;
    if (!token(*end).is(",")) return token(*end).isAny(") = ...");
    at = *end + 1;
  }
  return true;
}

bool Lookahead::opensNestedDeclarator(TokenIndex open, Naming naming) {
  if (naming == Naming::Required || token(open + 1).isAny("* & &&")) return true;
  if (!startsName(open + 1)) return false;
  const SkimmedName name = skimName(open + 1);
  if (skimMemberPointer(open + 1)) return true;
  return naming == Naming::Optional && !name.meaning.isType() && !name.isQualified && token(name.end).isAny(") [");
}

bool Lookahead::opensType(TokenIndex open) {
  const End end = skimType(open + 1);
  return end && token(*end).is(")");
}

bool Lookahead::opensCast(TokenIndex open) {
  const Token& next = token(tokens_.after(open));
  const bool isOperand = next.isLiteral() || next.isIdentifier() || next.isAny("this new nullptr");
  if (opensType(open)) {
    const bool isConstruction =
        token(skimSpecifiers(open + 1).value_or(open) + 1).is(")") && token(tokens_.after(open) - 2).is(")");
    return !isConstruction;  // `(Node())` is not a cast to a function
  }
  if (!isOperand || next.startsLine || !startsName(open + 1)) return false;
  const SkimmedName name = skimName(open + 1);
  return name.meaning.isUncertain() && token(name.end).is(")");
}

int Lookahead::countWithin(TokenIndex open, Spelling spelling) const {
  int count = 0;
  for (TokenIndex at = open + 1; at < tokens_.after(open); at = tokens_.after(at))
    count += token(at).is(spelling) ? 1 : 0;
  return count;
}

}  // namespace playground::syntax
