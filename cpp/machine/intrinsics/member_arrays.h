// member_arrays.h: an array inside an object shares its allocation with the other fields, so an access that runs off it
// lands on them and passes Memory's checks. These warn of that, going by the type of the allocation.
#pragma once

#include "machine/intrinsics/c_functions.h"

namespace playground {

// For `pointer[index]`.
void checkSubscript(Pointer pointer, std::int64_t index, const ir::Shape& element, const Memory& memory,
                    Recorder& recorder);
// For a text that `strcpy` or its kin has written. `memcpy` and `memset` may rightly span several fields.
void checkTextFits(Bytes text, const Memory& memory, Recorder& recorder);

}  // namespace playground
