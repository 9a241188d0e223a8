// expect: mismatched-delete
// fixed: delete\[\] cells;
#include <cstdlib>
int main() {
  int* cells = new int[2];
  std::free(cells);
}
