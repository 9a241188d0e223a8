#include "source/sorting.h"

#include <algorithm>

namespace playground {

void sortRanked(std::vector<Ranked>& ranked) {
  std::sort(ranked.begin(), ranked.end(),
            [](const Ranked& a, const Ranked& b) { return a.key != b.key ? a.key < b.key : a.index < b.index; });
}

}  // namespace playground
