// expect: ok
#include <cmath>
#include <cstdio>
int main() {
  std::printf("%.0f %.17g %.17g\n", std::pow(2.75, 47), std::pow(1.05, 10), std::pow(10, -5));
  std::printf("%g %g %g %g %g\n", std::pow(-2, 3), std::pow(0, 0), std::pow(0, -1), std::pow(10, 400), std::pow(4, 0.5));
}
