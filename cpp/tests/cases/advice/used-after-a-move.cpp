// expect: null-dereference
// says: moved from
#include <memory>
void eat(std::unique_ptr<int>) {}
int main() {
  auto a = std::make_unique<int>(3);
  eat(std::move(a));  // cause
  return *a;
}
