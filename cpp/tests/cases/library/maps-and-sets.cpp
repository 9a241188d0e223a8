// expect: ok
// Look-ups, bounds, comparators and equal keys.
#include <functional>
#include <iostream>
#include <map>
#include <set>
#include <string>

template <class C>
void show(const C& all) {
  for (const auto& element : all) std::cout << element << " ";
  std::cout << "\n";
}

int main() {
  std::map<std::string, int> ages{{"cy", 3}, {"al", 1}};
  ++ages["bo"];
  for (const auto& [name, age] : ages) std::cout << name << age;
  auto [place, isNew] = ages.insert({"al", 7});
  std::cout << place->second << isNew << ages.count("x") << ages.contains("cy") << ages.rbegin()->first << sizeof ages << "\n";
  try {
    ages.at("di");
  } catch (const std::out_of_range& error) {
    std::cout << error.what() << "\n";
  }
  std::erase_if(ages, [](const auto& entry) { return entry.second == 1; });
  std::cout << ages.size() << (ages == std::map<std::string, int>{{"cy", 3}}) << "\n";

  std::set<int, std::greater<int>> down{1, 5, 3, 5};
  show(down);
  std::cout << *down.lower_bound(4) << *down.upper_bound(3) << *--down.end() << "\n";
  std::multiset<int> bag{2, 1, 2, 3, 2};
  std::cout << bag.count(2) << bag.erase(2) << bag.size() << "\n";
  std::multimap<int, char> letters{{1, 'a'}, {0, 'b'}, {1, 'c'}};
  for (auto [first, last] = letters.equal_range(1); first != last; ++first) std::cout << first->second;
}
