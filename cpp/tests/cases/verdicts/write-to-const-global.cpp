// expect: write-to-constant
#include <iostream>
const int primes[3] = {2, 3, 5};
void clear(int* p) { p[0] = 0; }  // here
int main() {
  clear((int*)primes);
  std::cout << primes[0] << "\n";
}
