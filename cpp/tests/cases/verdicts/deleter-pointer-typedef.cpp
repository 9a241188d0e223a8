// expect: ok
#include <cstdio>
#include <memory>
#include <type_traits>
struct Release {
  using pointer = const char*;
  void operator()(pointer p) const { std::puts(p); }
};
int main() {
  using Handle = std::unique_ptr<int, Release>;
  std::printf("%d\n", std::is_same_v<Handle::pointer, const char*>);
}
