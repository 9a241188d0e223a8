// expect: use-after-free
// says: address that `realloc` returns
#include <stdlib.h>
int main() {
  int* cells = (int*)malloc(2 * sizeof(int));
  int* more = (int*)realloc(cells, 400 * sizeof(int));  // cause
  cells[0] = 1;
  free(more);
}
