// expect: ok
// printf's flags, widths, precisions and lengths.
#include <cstdio>

int main() {
  std::printf("[%5d] [%-5d] [%05d] [%+d] [% d] [%.3d]\n", 42, 42, -42, 42, 42, 7);
  std::printf("[%x] [%#X] [%o] [%hhu] [%hd] [%lld] [%zu]\n", -1, 255, 8, 257, 65535, -1LL << 40, sizeof(long));
  std::printf("[%8.3f] [%-10.2e] [%g] [%G] [%#.0f]\n", 3.14159, 12345.678, 0.0001, 1e-10, 2.0);
  const char unterminated[] = {'a', 'b', 'c'};
  std::printf("[%5s] [%-5s] [%.3s] [%*s] [%.*s] [%3c] [%%] [%p]\n", "ab", "ab", unterminated, -4, "x", 1, "yz", 'q', (void*)0);
  char small[4];
  const int wanted = std::snprintf(small, sizeof small, "%d", 123456);
  std::printf("%s %d\n", small, wanted);
}
