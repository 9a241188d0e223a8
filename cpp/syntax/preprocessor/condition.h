// condition.h: the arithmetic of `#if`.
#pragma once

#include "syntax/preprocessor/macros.h"

namespace playground::syntax {

// `tokens` have had `defined` and macros replaced. `directive` is where to report a missing part.
bool evaluateCondition(TokenRange tokens, Span directive);

}  // namespace playground::syntax
