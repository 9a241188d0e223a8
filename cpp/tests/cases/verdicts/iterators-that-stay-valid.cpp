// expect: ok
// never: iterator
#include <algorithm>
#include <iostream>
#include <iterator>
#include <vector>

int main() {
  std::vector<int> v{1, 2, 3, 4, 5, 6};
  v.reserve(32);
  auto early = v.begin() + 1;
  v.erase(v.begin() + 3);
  v.push_back(7);
  v.erase(v.begin(), v.begin());
  std::cout << early[3] << *(early + 2);
  for (; early != v.end(); ++early) std::cout << *early;

  for (auto it = v.begin(); it != v.end();) it = *it % 2 == 0 ? v.erase(it) : v.insert(it, 0) + 2;
  for (auto it = v.begin() + 1; it != v.end(); ++it) {
    if (*it == 0) v.erase(it--);
  }
  for (auto first = v.begin(); first != v.end(); ++first) v.erase(std::remove(first + 1, v.end(), *first), v.end());

  std::vector<int> other{8, 8};
  std::copy(other.begin(), other.end(), std::inserter(v, v.begin() + 1));
  for (int x : other) v.push_back(x);
  auto kept = other.begin();
  other.swap(v);
  std::cout << ' ' << *kept << ' ';
  for (int x : other) std::cout << x;
}
