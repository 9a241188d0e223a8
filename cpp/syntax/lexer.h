// lexer.h: text to tokens. Spans are offsets in the text as it was given.
#pragma once

#include <string_view>

#include "syntax/token.h"

namespace playground::syntax {

// Never fails: what is not C++ becomes an Invalid token, since `#if 0` may yet remove it. There is no End token.
Tokens lex(std::string_view text, FileId file);

[[noreturn]] void rejectInvalid(const Token& token);

}  // namespace playground::syntax
