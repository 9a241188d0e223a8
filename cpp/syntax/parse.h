// parse.h: text to tree.
#pragma once

#include <string>
#include <string_view>

#include "source/arena.h"
#include "syntax/ast.h"

namespace playground {

// Reads a program or a snippet, with the library headers that it needs. `text` must outlive the tree.
// Throws CompileError.
ast::TranslationUnit parse(std::string_view text, Arena& arena);

// A snippet with its includes and a `main`, whose globals do not depend on that `main`. A whole program, or a text
// that cannot be parsed, comes back unchanged.
std::string standaloneProgram(std::string_view text);

}  // namespace playground
