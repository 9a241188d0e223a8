// expect: overlapping-copy
#include <cstring>
using namespace std;

int main() {
  char s[20] = "abcdef";
  strncpy(s, s + 1, 4);  // here
}
