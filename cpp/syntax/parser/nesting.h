// nesting.h: the parser's share of the limit on nesting.
#pragma once

#include "source/limits.h"

namespace playground::syntax {

// The function and the statement around a deep expression are not held against it.
constexpr int kParserNesting = kMaxNesting + 8;

// For what a loop reads but the tree nests, such as `a->b->c` and `int***`.
inline void checkNesting(int depth, Span span, const char* what) {
  const NestingGuard guard(depth, span, what, kParserNesting);
}

}  // namespace playground::syntax
