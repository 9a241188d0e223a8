// expect: uninitialized-read
#include <algorithm>
#include <iostream>

int main() {
  int from[4];
  int to[4] = {};
  from[0] = 7;
  const int* start = from;
  std::cout << std::copy(start, start + 4, to) - to << " " << to[0] << std::endl;
  std::cout << std::copy_n(start, 4, to) - to << std::copy_n(start, -1, to) - to << std::move(from, from + 4, to) - to;
  std::cout << std::copy_backward(start, start + 3, to + 4) - to << to[1];
  std::cout << std::move_backward(to + 1, to + 3, to + 4) - to << to[2] << std::endl;
  int sum = to[2] + to[3];  // here
  (void)sum;
}
