// parse.h: text to trees, one for each source file that is built.
#pragma once

#include <vector>

#include "source/arena.h"
#include "source/project.h"
#include "syntax/ast.h"

namespace playground {

// Reads a project, with the library headers that it needs. `project` must outlive the trees. Throws CompileError.
// `mains` gets the files that have a `main`, even then.
ast::Program parse(const Project& project, Arena& arena, std::vector<FileId>* mains = nullptr);
ast::Program parse(Project&& project, Arena& arena, std::vector<FileId>* mains = nullptr) = delete;

// The project with its snippet given includes and a `main`, and with globals that do not depend on that `main`. A whole
// program, or one that cannot be parsed, comes back unchanged.
Project standaloneProgram(Project project);

}  // namespace playground
