// expect: ok
// says: `v` has gained an element
#include <iostream>
#include <vector>

int main() {
  std::vector<int> v{1, 2, 3};
  v.reserve(8);
  auto last = v.begin() + 2;
  v.insert(v.begin(), 0);
  std::cout << *last;  // guilty
}
