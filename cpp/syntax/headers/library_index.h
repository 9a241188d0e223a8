// library_index.h: which header declares a name of the library. The first question parses the whole library.
#pragma once

#include <vector>

#include "source/span.h"

namespace playground {

// "vector" for `vector`, "ptr.h" for `Ptr`, "cassert" for `assert`; empty if the library has no such name.
Name headerDeclaring(Name identifier);

namespace syntax {

struct LibraryName {
  std::vector<Name> headers;  // what to include for all of it, the usual one first
  bool isMacro = false;
};

// "memory" for "__shared_ptr".
Name publicHeaderFor(Name header);

// Null if no namespace of the library declares the name, and it is no macro.
const LibraryName* findLibraryName(Name identifier);

}  // namespace syntax
}  // namespace playground
