// sorting.h: one sort for all that is not hot. Each use of std::sort or std::stable_sort adds kilobytes to the page.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace playground {

struct Ranked {
  std::uint64_t key;
  std::size_t index;
};

void sortRanked(std::vector<Ranked>& ranked);

// By an unsigned key, the least first. Items of equal keys keep their order.
template <typename Item, typename KeyOf>
void sortBy(std::vector<Item>& items, KeyOf keyOf) {
  if (items.size() < 2) return;
  std::vector<Ranked> ranked(items.size());
  for (std::size_t index = 0; index < items.size(); ++index) ranked[index] = {std::invoke(keyOf, items[index]), index};
  sortRanked(ranked);
  // Each cycle of the permutation is walked once, and a place that is settled then names itself.
  for (std::size_t start = 0; start < items.size(); ++start) {
    for (std::size_t place = start; ranked[place].index != place;) {
      const std::size_t from = std::exchange(ranked[place].index, place);
      if (from == start) break;
      std::swap(items[place], items[from]);
      place = from;
    }
  }
}

}  // namespace playground
