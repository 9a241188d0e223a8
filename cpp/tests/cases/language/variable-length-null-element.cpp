// expect: null-dereference
// says: `cells\[1\]\[1\]`
#include <memory>
int main() {
  int n = 2;
  std::shared_ptr<int> cells[n][n];
  cells[1][1] = cells[0][1] = std::make_shared<int>(1);
  auto taken = std::move(cells[1][1]);  // cause
  return *cells[1][1];                  // here
}
