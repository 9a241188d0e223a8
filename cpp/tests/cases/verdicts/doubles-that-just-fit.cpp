// expect: ok
// never: \w
#include <iostream>
using namespace std;

int main() {
  double d = -0.5;
  unsigned u = d;
  char c = 127.9;
  int i = -2147483648.5 * (d < 0);
  unsigned long w = 1.8e19 * (d < 0);
  bool b = 1e300;
  cout << u << +c << i << w << b;
}
