// audit.h: finds the operation at which a student's own counted pointer first miscounts.
#pragma once

#include <vector>

#include "source/diagnostic.h"
#include "trace/trace.h"

namespace playground::audit {

// Adds a warning at each guilty operation, and to the errors that followed from one, a note that refers back to it.
void auditCounts(trace::Trace& trace, std::vector<Diagnostic>& diagnostics);

}  // namespace playground::audit
