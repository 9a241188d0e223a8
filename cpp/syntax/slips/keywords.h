// keywords.h: a misspelt keyword, which to the parser is just a name.
//
// Many names are a letter away from a keyword. One is taken for a slip only if the text parses with the keyword in its
// place, wherever it stands.
#pragma once

#include "syntax/slips/written_text.h"

namespace playground::syntax {

// Empty if the word is no slip for a keyword.
Name keywordMeant(const WrittenText& written, const Token& word);

// Fails with a better error, if a misspelt keyword is what led the parser to the one at `place`.
void rejectMisspeltKeyword(const WrittenText& written, Span place);

}  // namespace playground::syntax
