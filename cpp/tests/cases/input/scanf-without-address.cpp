// expect: bad-format
// says: put `&` before
#include <cstdio>
int main() {
  int n;
  scanf("%d", n);  // here
}
