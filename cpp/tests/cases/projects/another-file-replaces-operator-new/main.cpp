// expect: ok
#include <cstdio>
extern int blocks;
int main() {
  int* number = new int(1);
  std::printf("%d", blocks);
  delete number;
  std::printf("%d\n", blocks);
}
