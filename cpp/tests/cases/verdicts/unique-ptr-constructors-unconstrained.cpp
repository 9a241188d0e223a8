// expect: ok
#include <cstdio>
#include <memory>
#include <type_traits>
struct Tool {};
struct Saw : Tool {
  int teeth;
};
struct Other {
  void operator()(Tool*) const {}
};
using std::unique_ptr;
int main() {
  std::printf("%d", std::is_constructible_v<unique_ptr<Tool[]>, Saw*>);
  std::printf("%d", std::is_default_constructible_v<unique_ptr<Tool, void (*)(Tool*)>>);
  std::printf("%d", std::is_constructible_v<unique_ptr<Tool>, unique_ptr<Tool, Other>>);
  std::printf("%d", std::is_assignable_v<unique_ptr<Tool>&, unique_ptr<Tool, Other>>);
  std::printf("%d\n", std::is_constructible_v<unique_ptr<Tool>, unique_ptr<Tool[]>>);
}
