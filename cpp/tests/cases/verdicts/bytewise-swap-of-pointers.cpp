// expect: ok
#include <cstddef>
#include <iostream>
void swap_bytes(void* a, void* b, std::size_t n) {
  char *x = (char*)a, *y = (char*)b;
  while (n--) {
    char t = *x;
    *x++ = *y;
    *y++ = t;
  }
}
int main() {
  const char *a = "a", *b = "b";
  swap_bytes(&a, &b, sizeof a);
  std::cout << a << b << "\n";
}
