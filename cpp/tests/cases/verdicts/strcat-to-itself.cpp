// expect: overlapping-copy
#include <cstring>
using namespace std;

int main() {
  char s[20] = "ab";
  strcat(s, s);  // here
}
