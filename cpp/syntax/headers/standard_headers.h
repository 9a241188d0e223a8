// standard_headers.h: which header an `#include` means, and what to say of the ones that the library lacks.
//
// Programs often include more than they use, so a missing header is refused only when one of its names is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "syntax/token.h"

namespace playground::syntax {

// Also finds <cstdio> for <stdio.h>.
std::optional<FileId> findLibraryHeader(Name name);
// Lexed on first use, and kept for the life of the engine.
const Stretches& libraryStretches(FileId file);
bool isRuntimeHeader(Name name);
bool isInternalHeader(Name name);
// With its angle brackets or its quotes.
std::string includedAs(Name header);

struct AbsentHeader {
  Name name;
  Name feature;  // completes "The playground does not support ..."; empty if the name at fault says enough
  Name names;    // the best known of what it declares, separated by spaces
  Name brings;   // headers that the library has and that programs count on it to include
};

// Null if this is no header that a compiler on Linux has.
const AbsentHeader* findAbsentHeader(Name name);

// Refuses a name that nothing has declared, if a missing header would have. A name without `std::` is sought only in
// the headers that the program includes.
void refuseIfAbsent(Name name, Span span, bool isInStd, const std::vector<const AbsentHeader*>& included);

bool isOfAbsentHeader(Name name);

// Whether libstdc++ has this name and the library lacks it: at namespace scope, or as a member of that class.
bool isAbsentName(Name name, bool mayBeVariable = false);
bool isAbsentMember(Name record, Name name);

}  // namespace playground::syntax
