// expect: out-of-bounds
#include <vector>
int main() {
  std::vector<int> v{1, 2};
  v.push_back(3);
  for (auto it = v.begin(); it <= v.end(); ++it) *it = 0;  // here
}
