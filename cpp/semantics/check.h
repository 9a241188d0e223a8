// check.h: trees to one typed tree.
#pragma once

#include "program/program.h"
#include "source/arena.h"
#include "source/project.h"
#include "syntax/ast.h"

namespace playground {

// Throws CompileError, whose span is always in the user's text. The program lives in `arena`.
ir::Program check(const ast::Program& program, Arena& arena);

// What a real compiler needs: a snippet gets its includes and a `main`. A whole program, or one that cannot be
// parsed, comes back unchanged.
Project exportedProgram(Project project);

}  // namespace playground
