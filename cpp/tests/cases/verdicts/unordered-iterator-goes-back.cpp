// expect: compile-error
// says: only goes forwards
#include <unordered_map>

int main() {
  std::unordered_map<int, int> table{{1, 2}};
  auto last = table.end();
  --last;  // here
}
