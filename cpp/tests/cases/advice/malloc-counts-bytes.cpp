// expect: out-of-bounds
// fixed: malloc\(\(n \+ 1\) \* sizeof\(int\)\)
#include <stdlib.h>
int main() {
  int n = 7;
  int* cells = (int*)malloc(n + 1);  // cause
  for (int i = 0; i <= n; i++) cells[i] = i;
  free(cells);
}
