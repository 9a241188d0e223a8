// expect: ok
// says: This loop is still going through `v`, which has gained an element
#include <iostream>
#include <vector>

int main() {
  std::vector<int> v{1, 2, 3};
  v.reserve(8);
  for (int x : v) {  // guilty
    if (x == 1) v.push_back(9);
  }
  std::cout << v.size();
}
