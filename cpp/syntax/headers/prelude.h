// prelude.h: the headers that a program includes, parsed together and kept for the next run.
//
// They come before all of the user's text and cannot depend on it, so an edit that leaves the includes alone reuses
// them.
#pragma once

#include <memory>

#include "source/arena.h"
#include "syntax/ast.h"
#include "syntax/parser/name_table.h"
#include "syntax/token.h"

namespace playground::syntax {

struct Prelude {
  Stretches text;
  Arena arena;
  NameTable names;
  ast::Declarations declarations;
};

// `text` is what the preprocessor listed.
std::shared_ptr<const Prelude> findPrelude(Stretches text);

}  // namespace playground::syntax
