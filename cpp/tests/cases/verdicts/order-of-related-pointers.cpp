// expect: ok
#include <compare>
#include <cstdio>
#include <memory>
struct Left {
  int left = 0;
};
struct Right {
  int right = 0;
};
struct Both : Left, Right {};
int main() {
  auto both = std::make_shared<Both>();
  std::shared_ptr<Right> right = both;
  std::printf("%d %d %d %d\n", both == right, both<right, right> both, both >= right);
  std::unique_ptr<Left> none;
  auto one = std::make_unique<Both>();
  std::printf("%d %d %d %d\n", none<one, none <= nullptr, nullptr >= one, (one <=> nullptr)> 0);
}
