// dumps.h: listings of what each stage makes of the user's program. docs/testing.md says how to read them.
#pragma once

#include <ostream>

#include "machine/recording.h"
#include "program/program.h"
#include "source/sources.h"

namespace playground::dumps {

// These two list the functions that the startup can reach, without the library's.
void printTree(std::ostream& out, const ir::Program& program, const Sources& sources);
void printBytecode(std::ostream& out, const ir::Program& program, const Sources& sources);

// Leaves out what happens outside the user's text, such as the making of the library's globals.
void printEvents(std::ostream& out, const Recording& recording, const Sources& sources);

}  // namespace playground::dumps
