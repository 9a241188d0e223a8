// expect: ok
#include <cstdio>
#include <memory>
struct Spy {
  int n = 9;
  Spy* operator&() {
    std::puts("address taken");
    return this;
  }
};
int main() { std::printf("%d\n", std::make_shared<Spy>()->n); }
