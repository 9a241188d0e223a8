// check_class.h: "Check my class". Destroys, copies, assigns and moves an object that the student's program has built.
#pragma once

#include "run/run.h"
#include "trials/check.h"
#include "trials/written_classes.h"

namespace playground::trials {

// `own` is the run of the student's project, which has compiled, and `program` is that as a whole program.
Check checkClasses(const Run& own, const WrittenProgram& program);

}  // namespace playground::trials
