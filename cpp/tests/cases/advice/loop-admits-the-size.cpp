// expect: out-of-bounds
// says: `<` rather than `<=`
#include <vector>
int main() {
  std::vector<int> v{1, 2};
  for (size_t i = 0; i <= v.size(); i++)  // cause
    v[i] = 0;
}
