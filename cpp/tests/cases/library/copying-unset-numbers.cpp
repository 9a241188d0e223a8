// expect: uninitialized-read
#include <algorithm>
#include <iostream>

int main() {
  int from[4];
  int to[4] = {};
  from[0] = 7;
  const int* start = from;
  std::cout << std::copy(start, start + 4, to) - to << " " << to[0] << std::endl;
  int sum = to[0] + to[1];  // here
  (void)sum;
}
