// Parents own, children look up
#include <iostream>
#include <memory>

struct Node {
  int id = 0;
  std::weak_ptr<Node> parent;
  std::shared_ptr<Node> child;
};

int main() {
  auto root = std::make_shared<Node>();
  auto leaf = std::make_shared<Node>();
  root->id = 1;
  root->child = leaf;
  leaf->parent = root;

  std::cout << leaf->parent.lock()->id << "\n";
  root.reset();
  std::cout << leaf->parent.expired() << "\n";
}

/* Lesson
Watch: The leaf survives its parent, and can tell that the parent is gone.
About: A parent keeps its child alive, but a child does not keep its parent
  alive. To look up, the child locks its weak pointer, and owns the parent
  for just that moment.
Try: Move `root.reset();` up one line. What does `lock()` give, and what
  should the code have checked?
Expect: ok
*/
