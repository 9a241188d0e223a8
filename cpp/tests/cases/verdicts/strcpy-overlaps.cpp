// expect: overlapping-copy
#include <cstring>
int main() {
  char s[] = " hello";
  std::strcpy(s, s + 1);  // here
}
