// check.h: tree to typed tree.
#pragma once

#include "program/program.h"
#include "source/arena.h"
#include "syntax/ast.h"

namespace playground {

// Throws CompileError, whose span is always in the user's text. The program lives in `arena`.
ir::Program check(const ast::TranslationUnit& unit, Arena& arena);

// What a real compiler needs: a snippet gets its includes and a `main`. A whole program, or a text that cannot be
// parsed, comes back unchanged.
std::string exportedProgram(std::string_view text);

}  // namespace playground
