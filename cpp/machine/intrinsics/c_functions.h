// c_functions.h: what the C library's functions on bytes may not be given. `function` names it in the message.
#pragma once

#include "machine/memory/memory.h"

namespace playground {

struct Bytes {
  Pointer start = 0;
  std::uint64_t size = 0;
};

// If `mayCoincide`, to be given one address twice is only a warning.
void requireApart(Name function, Bytes target, Bytes source, bool mayCoincide, Memory& memory, Recorder& recorder);

// Warns if they hold a container or a smart pointer, whose bytes only its own members may copy or set.
void checkPlain(Name function, Bytes bytes, Access access, Memory& memory, Recorder& recorder);

}  // namespace playground
