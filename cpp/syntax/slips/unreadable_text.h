// unreadable_text.h: text in quotes from a file that was not saved as UTF-8.
//
// Decoding leaves a mark for what it cannot read, so such a text's bytes and length are no longer the file's. If it is
// only printed, that is harmless: a terminal shows the same marks for a real program.
#pragma once

#include "source/diagnostic.h"
#include "syntax/token.h"

namespace playground::syntax {

// Warns of the first that is only printed, and fails at any other.
void checkUnreadableText(const Tokens& tokens, std::vector<Diagnostic>& warnings);

}  // namespace playground::syntax
