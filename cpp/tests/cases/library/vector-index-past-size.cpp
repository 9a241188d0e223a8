// expect: out-of-bounds
// Reserved room holds no elements.
#include <vector>

int main() {
  std::vector<int> v{1, 2};
  v.reserve(8);
  v[2] = 3;  // here
}
