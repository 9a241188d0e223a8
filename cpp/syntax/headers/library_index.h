// library_index.h: which header declares a name of the library. The first question parses the whole library.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "source/span.h"

namespace playground::syntax {

struct LibraryName {
  enum class Kind : std::uint8_t { Macro, Namespace, Type, Template, Function, Value };
  std::vector<Name> headers;  // what to include for all of it, the usual one first
  Kind kind = Kind::Macro;
  std::string prefix;  // "std::"; empty if it needs none

  [[nodiscard]] bool isMacro() const { return kind == Kind::Macro; }
};

// "memory" for "__shared_ptr".
Name publicHeaderFor(Name header);

// Null if no namespace of the library declares the name, and it is no macro.
const LibraryName* findLibraryName(Name identifier);
const std::unordered_map<Name, LibraryName>& libraryNames();

}  // namespace playground::syntax
