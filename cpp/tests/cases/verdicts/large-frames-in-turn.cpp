// expect: ok
// never: \w
#include <iostream>
using namespace std;

int f(int n) {
  char b[1000000];
  b[0] = 1;
  return b[0];
}

int main() {
  int t = 0;
  for (int i = 0; i < 20; i++) t += f(i);
  cout << t;
}
