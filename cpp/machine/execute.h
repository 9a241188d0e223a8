// execute.h: typed tree to recording.
#pragma once

#include <cstdint>

#include "machine/recording.h"
#include "program/program.h"
#include "source/limits.h"

namespace playground {

// Runs the program to its end, its first fault or a limit. The same program always gives the same recording.
Recording execute(const ir::Program& program, std::uint32_t maxSteps = kDefaultMaxSteps);

}  // namespace playground
