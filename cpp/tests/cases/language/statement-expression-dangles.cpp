// expect: use-after-free
#include <memory>
struct Node {
  int value = 1;
};
int main() {
  Node* raw = ({
    auto owner = std::make_shared<Node>();
    owner.get();      // cause
  });                 // cause
  return raw->value;  // here
}
