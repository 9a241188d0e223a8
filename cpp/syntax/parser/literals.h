// literals.h: the value and type of a number, a character or a string.
#pragma once

#include <string>
#include <variant>

#include "syntax/ast.h"
#include "syntax/token.h"

namespace playground::syntax {

template <typename Value>
struct Suffixed {
  Value value;
  Name suffix;  // of a literal operator, as in `"text"s`; empty if there is none
};

Suffixed<std::variant<ast::IntegerLiteral, ast::FloatLiteral>> readNumber(const Token& token);
Suffixed<ast::IntegerLiteral> readCharacter(const Token& token);
Suffixed<std::string> readString(const Token& token);

}  // namespace playground::syntax
