// parse.h: text to tree.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "source/arena.h"
#include "source/project.h"
#include "syntax/ast.h"

namespace playground {

// Reads a program or a snippet, with the library headers that it needs. `project` must outlive the tree.
// Throws CompileError.
ast::TranslationUnit parse(const Project& project, Arena& arena);
ast::TranslationUnit parse(Project&& project, Arena& arena) = delete;

// Where the parser stops, if it does.
std::optional<Span> syntaxErrorIn(std::string text);

// A snippet with its includes and a `main`, whose globals do not depend on that `main`. A whole program, or a text
// that cannot be parsed, comes back unchanged.
std::string standaloneProgram(std::string_view text);

}  // namespace playground
