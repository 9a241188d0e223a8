// A weak link breaks the cycle
#include <memory>

struct Node {
  std::shared_ptr<Node> next;
  std::weak_ptr<Node> previous;
};

int main() {
  auto first = std::make_shared<Node>();
  auto second = std::make_shared<Node>();
  first->next = second;
  second->previous = first;
}

/* Lesson
Watch: Setting `previous` raises only the weak count.
About: Let ownership run one way, and make the links that run back weak. The
  list is then freed from its head, and nobody has to remember to clear a
  link.
Try: Make `next` the weak one instead. Which node is deleted first?
Expect: ok
*/
