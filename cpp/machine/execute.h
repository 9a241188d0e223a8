// execute.h: typed tree to recording.
#pragma once

#include <cstdint>

#include "machine/recording.h"
#include "program/program.h"
#include "source/project.h"

namespace playground {

// Runs the program to its end, its first fault or a limit. The same project always gives the same recording.
Recording execute(const ir::Program& program, const Project& project, std::uint32_t maxSteps);

}  // namespace playground
