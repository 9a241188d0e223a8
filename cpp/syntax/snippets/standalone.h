// standalone.h: a snippet written out as a whole program.
#pragma once

#include "syntax/snippets/late_variables.h"

namespace playground::syntax {

// It prints what the snippet does.
std::string writeForExport(const Project& project, const Snippet& snippet, const std::vector<LateVariable>& variables);
// For giving it another `main`: what stands at file scope is left just as it was written.
std::string writeStandalone(const Project& project, const Snippet& snippet);

}  // namespace playground::syntax
