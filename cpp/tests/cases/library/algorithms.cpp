// expect: ok
// The everyday algorithms and iterator adaptors.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <numeric>
#include <string>
#include <vector>

template <class C>
void show(const C& all) {
  for (const auto& element : all) std::cout << element << " ";
  std::cout << "\n";
}

int main() {
  std::vector<int> v(8);
  std::iota(v.begin(), v.end(), 1);
  auto even = [](int n) { return n % 2 == 0; };
  std::cout << std::accumulate(v.begin(), v.end(), 0) << *std::find_if(v.begin(), v.end(), even) << std::count_if(v.begin(), v.end(), even)
            << std::all_of(v.begin(), v.end(), even) << std::any_of(v.begin(), v.end(), even) << std::is_sorted(v.begin(), v.end())
            << *std::lower_bound(v.begin(), v.end(), 4) << *std::upper_bound(v.begin(), v.end(), 4) << std::binary_search(v.begin(), v.end(), 9)
            << std::max({1, 7, 3}) << std::clamp(9, 1, 5) << std::gcd(12, -18) << std::lcm(4, 6) << "\n";
  std::vector<int> out;
  std::copy_if(v.begin(), v.end(), std::back_inserter(out), even);
  std::set_difference(v.begin(), v.end(), v.begin() + 2, v.end() - 1, std::back_inserter(out));
  std::transform(out.begin(), out.end(), out.begin(), [](int n) { return n / 3; });
  show(out);
  out.erase(std::unique(out.begin(), out.end()), out.end());
  std::replace(out.begin(), out.end(), 2, 5);
  out.erase(std::remove(out.begin(), out.end(), 1), out.end());
  auto [least, most] = std::minmax_element(out.begin(), out.end());
  std::cout << least - out.begin() << most - out.begin() << std::max_element(out.begin(), out.end()) - out.begin() << "\n";
  std::rotate(v.begin(), v.begin() + 3, v.end());
  std::partial_sum(v.begin(), v.end(), std::ostream_iterator<int>(std::cout, ","));
  std::string word = "abb";
  do std::cout << word << " ";
  while (std::next_permutation(word.begin(), word.end()));
  std::vector<std::string> from{"long enough to own a buffer"};
  std::vector<std::string> to(std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
  std::cout << from[0].size() << to[0].size();
}
