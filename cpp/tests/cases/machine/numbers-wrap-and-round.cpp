// expect: ok
// Integers wrap at their own width, and a float is rounded after each operation.
#include <cstdio>

int main() {
  unsigned char byte = 250;
  byte += 10;
  signed char small = 127;
  ++small;
  short half = -7;
  half >>= 1;
  unsigned wrapped = 0;
  wrapped--;
  std::printf("%d %d %d %u %u\n", byte, small, half, wrapped, wrapped * wrapped + (wrapped >> 31));
  int negative = -7;
  std::printf("%d %d %d %u\n", negative / 2, negative % 3, negative < wrapped, negative / 2u);
  unsigned long huge = 0xffffffffffffffffUL;
  std::printf("%lu %g %.1f %lu\n", huge / 3, (double)huge, (float)huge, (unsigned long)1e19);
  float sum = 0;
  for (int i = 0; i < 10; ++i) sum += 0.1f;
  int truncated = 10;
  truncated *= -0.57;
  bool flag = 0.25;
  flag += 2;
  std::printf("%.9f %d %d %f\n", sum, truncated, flag, 1 / (sum - sum));
}
