// c_functions.h: what the C library's functions on bytes may not be given. `function` is the name of the one at work.
#pragma once

#include "machine/memory/memory.h"

namespace playground {

struct Bytes {
  Pointer start = 0;
  std::uint64_t size = 0;
};

void requireApart(Name function, Bytes target, Bytes source, Memory& memory, Recorder& recorder);

// Warns if they hold a container or a smart pointer, whose bytes only its own members may copy or set.
void checkPlain(Name function, Bytes bytes, Access access, Memory& memory, Recorder& recorder);

}  // namespace playground
