#include "source/sorting.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace playground {
namespace {

TEST(Sorting, AgreesWithAStableSort) {
  using Numbered = std::pair<unsigned, unsigned>;
  std::mt19937 random(1);
  for (unsigned size = 0; size < 100; ++size) {
    std::vector<Numbered> items(size);
    for (unsigned index = 0; index < size; ++index) items[index] = {random() % 10, index};
    std::vector<Numbered> expected = items;
    std::ranges::stable_sort(expected, {}, &Numbered::first);
    sortBy(items, &Numbered::first);
    EXPECT_EQ(items, expected);
  }
}

}  // namespace
}  // namespace playground
