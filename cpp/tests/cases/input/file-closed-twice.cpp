// expect: use-after-free
#include <cstdio>
int main() {
  FILE* log = fopen("log.txt", "w");
  fclose(log);
  fclose(log);  // here
}
