// expect: out-of-bounds
// says: The text needs 12
#include <cstdio>
int main() {
  char name[8];
  scanf("%s", name);  // here
}
