// expect: ok
// Access, comparison, capacity and the text of at()'s exception.
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

template <class C>
void show(const C& all) {
  for (const auto& element : all) std::cout << element << " ";
  std::cout << "\n";
}

int main() {
  std::vector<int> v;
  for (int i = 0; i < 9; ++i) {
    v.push_back(i * i);
    std::cout << v.capacity() << " ";
  }
  show(std::vector<int>(v.rbegin(), v.rend()));
  std::erase_if(v, [](int n) { return n % 2; });
  show(v);
  std::cout << v.front() << v.back() << *v.data() << (v < std::vector<int>{0, 5}) << (v != v) << sizeof v << "\n";
  std::vector<std::vector<std::string>> grid(2, std::vector<std::string>(3, "ab"));
  grid[1][2] += "c";
  grid.push_back({"x", "y"});
  for (const auto& row : grid) show(row);
  std::vector<bool> flags(3);
  flags[1] = true;
  show(flags);
  try {
    v.at(7);
  } catch (const std::out_of_range& error) {
    std::cout << error.what() << "\n";
  }
}
