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

// What a real compiler needs: a snippet gets its includes and a `main`. A whole program, or a text that cannot be
// parsed, comes back unchanged.
std::string standaloneProgram(std::string_view text);

}  // namespace playground
