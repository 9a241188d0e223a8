// comparison.h: whether a copy holds what its original did.
//
// A right copy need not be alike byte for byte. It may have less spare room, its own serial number, a tree of another
// shape or a table with other buckets. So values are compared field by field as bags, and a difference counts only
// where no such design explains it.
#pragma once

#include "trials/classes/contents.h"

namespace playground::trials {

// What the scenarios so far have shown of a class. Each scenario is compiled anew, so a field is known by its place.
struct Likeness {
  std::vector<Span> differing{};  // the fields that a constructor gave other values than the original's
  bool isKnown = false;           // whether any constructor has been seen to work
};

struct Comparison {
  std::string mistake{};  // completes "After this line, "; empty if there is none
  std::string doubt{};    // likewise, for a field that differs but may do so
};

// `view` shows the copy, which is called `name`.
Comparison compareContents(const analysis::StepView& view, const Contents& original, const Contents& copy,
                           const std::string& name, Likeness& likeness);

}  // namespace playground::trials
