// expect: compile-error
#include <memory>
int main() {
  std::weak_ptr<int> parent(nullptr);  // here
}
