// spelling.h: which word a mistyped one was meant to be.
//
// Only what fingers do counts as a slip: a letter dropped, added or swapped, the key beside the right one, the wrong
// case. So `sum` is no slip for `num`, nor `getValue` for `setValue`, nor `node2` for `node1`.
#pragma once

#include <optional>

#include "source/span.h"

namespace playground::syntax {

// The likelier the slip, the less it costs. Nothing if it is no slip.
std::optional<int> slipCost(Name typed, Name meant);

// The likeliest of the words that it is offered.
class Closest {
 public:
  explicit Closest(Name typed) : typed_(typed) {}

  // `handicap` is added to the slip's cost.
  void offer(Name word, int handicap = 0);

  [[nodiscard]] Name best() const { return best_; }
  // Another that is just as likely, if there is one.
  [[nodiscard]] Name rival() const { return rival_; }

 private:
  Name typed_;
  Name best_;
  Name rival_;
  int cost_ = 0;
};

}  // namespace playground::syntax
