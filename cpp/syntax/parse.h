// parse.h: text to tree.
#pragma once

#include <string_view>

#include "source/arena.h"
#include "syntax/ast.h"

namespace playground {

// Reads a program or a snippet, with the library headers that it needs. `text` must outlive the tree.
// Throws CompileError.
ast::TranslationUnit parse(std::string_view text, Arena& arena);

}  // namespace playground
