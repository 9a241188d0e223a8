// expect: overlapping-copy
// says: `memmove`
#include <cstring>
using namespace std;

int main() {
  int a[4] = {1, 2, 3, 4};
  memcpy(a, a + 1, 12);  // here
}
