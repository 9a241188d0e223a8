// expect: ok
#include <cstdio>
#include <memory>
int main() {
  auto s = std::make_shared<int>(1);
  auto u = std::make_unique<int>(1);
  std::printf("%d %d\n", nullptr<s, u> nullptr);
}
