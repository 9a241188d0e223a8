// late_variables.h: how an exported snippet gets what C++ lacks, a global that is made at a line of `main`.
//
// The declaration stays at file scope, as a reference to room that `main` fills and empties. Where nothing could tell
// the difference, it is left as it is, or gets its value by a plain assignment.
#pragma once

#include <map>

#include "syntax/snippets/snippet.h"
#include "syntax/snippets/text_edits.h"

namespace playground::syntax {

// What the checker found out about a variable outside `main` that is made when its line runs.
struct LateVariable {
  const ast::Declaration* declaration;
  Span forwardDeclaration{};  // its name in its class, or after `extern`
  bool endsWithMain = false;
  bool isScalar = false;
  bool isReference = false;
  bool ownsTemporary = false;        // a reference that keeps one of its own type alive
  bool hasDeducedArguments = false;  // `vector v{1, 2}`
  bool hasDestructor = false;
  bool isConstantInitialized = false;
  std::int64_t length = 0;  // of an array
};

struct LateCode {
  std::string support;                               // goes above the snippet's own text
  std::multimap<std::uint32_t, std::string> making;  // statements of `main`, by where in the text they belong
};

LateCode rewriteLateVariables(const Snippet& snippet, const std::vector<LateVariable>& variables, TextEdits& text);

}  // namespace playground::syntax
