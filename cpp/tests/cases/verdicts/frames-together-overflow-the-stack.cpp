// expect: stack-overflow
// says: already take 7.9 MiB
#include <iostream>
using namespace std;

int f(int n) {
  char b[100000];  // here
  b[0] = 1;
  return n ? f(n - 1) + b[0] : 0;
}

int main() {
  cout << f(100);
}
