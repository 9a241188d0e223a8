// expect: ok
// The C headers.
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>

int main() {
  char* text = (char*)std::malloc(8);
  std::strcpy(text, "one,two");
  text = (char*)std::realloc(text, 16);
  std::strcat(text, ",3");
  for (char* word = std::strtok(text, ","); word; word = std::strtok(nullptr, ",")) {
    std::printf("%-4s%zu %c %d\n", word, std::strlen(word), std::toupper(word[0]), std::atoi(word));
  }
  assert(std::strcmp(text, "one") == 0);
  std::free(text);
  std::srand(7);
  std::printf("%d\n", std::rand());
  std::printf("%.3f %g %g %d\n", std::sqrt(2.0), std::pow(2, 10), std::floor(-1.5), std::abs(-3));
  std::printf("%d %d %g\n", INT_MAX == std::numeric_limits<std::int32_t>::max(), std::numeric_limits<short>::min(), std::numeric_limits<double>::epsilon());
}
