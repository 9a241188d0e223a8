// expect: ok
// says: no longer valid: since it was made, `v` has lost an element
#include <iostream>
#include <vector>

int main() {
  std::vector<int> v{2, 4, 5, 7};
  for (auto it = v.begin(); it != v.end(); ++it) {  // guilty
    if (*it % 2 == 0) v.erase(it);
  }
  for (int x : v) std::cout << x;
}
