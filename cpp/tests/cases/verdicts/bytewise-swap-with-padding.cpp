// expect: ok
// never: \w
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

struct R {
  int id;
  const char* n;
};
void sw(void* a, void* b, size_t n) {
  char* t = (char*)malloc(n);
  for (size_t i = 0; i < n; i++) t[i] = ((char*)a)[i];
  for (size_t i = 0; i < n; i++) ((char*)a)[i] = ((char*)b)[i];
  for (size_t i = 0; i < n; i++) ((char*)b)[i] = t[i];
  free(t);
}

int main() {
  R r[2] = {{1, "a"}, {2, "b"}};
  sw(r, r + 1, sizeof *r);
  cout << r[0].n << r[1].n;
  swap_ranges((char*)r, (char*)(r + 1), (char*)(r + 1));
  cout << r[0].n;
}
