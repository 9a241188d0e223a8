// shared_ptr leaks a cycle too
#include <memory>

struct Node {
  std::shared_ptr<Node> next;
  std::shared_ptr<Node> previous;
};

int main() {
  auto first = std::make_shared<Node>();
  auto second = std::make_shared<Node>();
  first->next = second;
  second->previous = first;
}

/* Lesson
Watch: When `main` ends, both counts stop at 1.
About: `shared_ptr` counts just as `Ptr` does, and has the same blind spot.
  In a doubly linked list, every pair of neighbours is a cycle.
Try: Make `previous` a `std::weak_ptr<Node>`.
Repaired: weak-breaks-cycle
Tools: collector
Expect: leak 2
*/
