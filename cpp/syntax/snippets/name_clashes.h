// name_clashes.h: a snippet's own names win over the library's. With a real compiler, that may take a namespace.
#pragma once

#include "syntax/snippets/snippet.h"

namespace playground::syntax {

// Whether something at the snippet's file scope has a name that a real library would dispute.
bool needsOwnNamespace(const Snippet& snippet);
// A specialisation of the library's template, or a replacement of `operator new`.
bool mustBeGlobal(const ast::Declaration& declaration);

}  // namespace playground::syntax
