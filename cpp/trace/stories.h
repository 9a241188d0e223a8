// stories.h: what went wrong in a run, told in the student's names: made here, deleted here, used here, what to do.
#pragma once

#include <vector>

#include "source/diagnostic.h"
#include "trace/trace.h"

namespace playground::trace {

// For a fault, a limit or a warning of the machine's.
Diagnostic tellFault(Trace& trace, const Fault& fault);

// One error for each cycle, and one for all that was lost at one place.
std::vector<Diagnostic> tellLeaks(Trace& trace);

// One warning for each place at which the first object of such a cycle was made.
std::vector<Diagnostic> tellKeptCycles(Trace& trace);

// One warning for each place where an object that had a counter was given another.
std::vector<Diagnostic> tellSecondCounters(Trace& trace);

}  // namespace playground::trace
