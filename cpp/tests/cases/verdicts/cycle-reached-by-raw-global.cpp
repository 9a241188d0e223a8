// expect: ok
// says: cycle|own each other
// A global still reaches them, so this is no leak to LeakSanitizer. But neither destructor ever runs.
#include <iostream>
#include <memory>
struct Node {
  std::shared_ptr<Node> other;
  ~Node() { std::cout << "bye\n"; }
};
Node* last;
int main() {
  auto a = std::make_shared<Node>(), b = std::make_shared<Node>();
  a->other = b;
  b->other = a;
  last = a.get();
}
