// real_globals.h: names that the GNU C library declares at file scope, and that a program might choose for itself.
//
// Our headers have few of them, but with a real compiler a global of such a name does not compile.
#pragma once

#include <string>
#include <vector>

#include "syntax/ast.h"

namespace playground::syntax {

// Whether any standard header may declare it.
bool isRealGlobal(Name name);

// Fails for a global variable whose name one of the included headers has taken.
void rejectTakenName(const ast::Declaration& declaration, const std::vector<std::string>& headers);

}  // namespace playground::syntax
