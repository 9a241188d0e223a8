// check_pointer.h: "Check my pointer". Runs a student's class template through small programs that each test one thing.
#pragma once

#include "run/run.h"
#include "trials/check.h"
#include "trials/written_classes.h"

namespace playground::trials {

// `own` is the run of the student's project, and `program` is that as a whole program. Throws CompileError if no class
// fits.
Check checkPointer(const Run& own, const WrittenProgram& program);

}  // namespace playground::trials
