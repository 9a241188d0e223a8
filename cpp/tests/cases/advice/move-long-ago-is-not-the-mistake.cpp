// expect: null-dereference
// never: moved into
#include <memory>
struct Node {
  int value = 0;
  std::unique_ptr<Node> next;
};
void dropSecond(Node& first) { std::unique_ptr<Node> gone = std::move(first.next); }  // cause
int main() {
  Node first{0, std::make_unique<Node>()};
  dropSecond(first);
  return first.next->value;  // here
}
