// expect: null-dereference
// fixed: (insert\(std::shared_ptr<Node>& n[^]*){2}
#include <memory>
struct Node {
  int key;
  std::shared_ptr<Node> left;
};
void insert(std::shared_ptr<Node> n, int key);
int main() {
  std::shared_ptr<Node> root;
  insert(root, 3);
  return root->key - 3;
}
void insert(std::shared_ptr<Node> n, int key) {
  if (!n) n = std::make_shared<Node>(Node{key});  // cause
  else insert(n->left, key);
}
