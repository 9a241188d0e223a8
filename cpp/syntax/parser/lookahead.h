// lookahead.h: settles what C++ leaves ambiguous, by skimming tokens before the parser commits to a reading.
//
// The parser never backs up. A skim builds nothing and steps over brackets in one move, so no text is skimmed more
// often than it is deep.
#pragma once

#include <optional>

#include "syntax/parser/name_table.h"
#include "syntax/parser/token_cursor.h"

namespace playground::syntax {

inline constexpr Spellings kBuiltinTypeWords = "void bool char short int long signed unsigned float double";
inline constexpr Spellings kDeclarationWords =
    "static extern inline constexpr consteval constinit mutable virtual explicit friend typedef register";

enum class Naming : std::uint8_t { Required, Optional, Absent };

struct SkimmedName {
  TokenIndex end;
  Meaning meaning;
  bool isQualified = false;
  bool isSpecial = false;  // an operator, a destructor or `Node::Node`
};

class Lookahead {
 public:
  // The index after what was skimmed, or nothing if it is not there.
  using End = std::optional<TokenIndex>;

  Lookahead(const TokenCursor& tokens, NameTable& names, int& depth) : tokens_(tokens), names_(names), depth_(depth) {}

  [[nodiscard]] bool startsName(TokenIndex at) const;
  SkimmedName skimName(TokenIndex at);
  // `Node::*`
  End skimMemberPointer(TokenIndex at);
  // `open` is a `<` after a name with that meaning.
  End skimTemplateArguments(TokenIndex open, const Meaning& meaning);
  TokenIndex skimTemplateArgumentsIfAny(TokenIndex at);
  End skimType(TokenIndex at);

  bool startsDeclaration(TokenIndex at);
  bool startsSpecialMemberDefinition(TokenIndex at);
  bool startsConditionVariable(TokenIndex at);
  // `++count` or `*p = 1` at the start of a line could go on from the line before, but a `;` is missing there.
  [[nodiscard]] bool startsNextStatement(TokenIndex at) const;
  // These ask about a `(`.
  bool opensParameters(TokenIndex open);
  bool opensNestedDeclarator(TokenIndex open, Naming naming);
  bool opensType(TokenIndex open);
  bool opensCast(TokenIndex open);

  // How many such tokens stand directly within the bracket.
  [[nodiscard]] int countWithin(TokenIndex open, Spelling spelling) const;

 private:
  [[nodiscard]] const Token& token(TokenIndex index) const { return tokens_.token(index); }
  [[nodiscard]] TokenIndex skimPointerOperators(TokenIndex at) const;
  [[nodiscard]] TokenIndex skimAttributes(TokenIndex at) const;
  [[nodiscard]] bool isUsedAsType(const SkimmedName& name) const;
  End skimSpecifiers(TokenIndex at);
  End skimDeclarator(TokenIndex at, Naming naming);
  TokenIndex skimSuffixes(TokenIndex at);

  const TokenCursor& tokens_;
  NameTable& names_;
  int& depth_;
};

}  // namespace playground::syntax
