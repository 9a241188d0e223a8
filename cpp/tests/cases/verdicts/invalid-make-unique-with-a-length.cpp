// expect: compile-error
#include <memory>
int main() {
  auto row = std::make_unique<int[3]>(3);  // here
}
