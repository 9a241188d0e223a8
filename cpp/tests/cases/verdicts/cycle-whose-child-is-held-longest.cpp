// expect: leak 2
// says: make `Node::parent` a `weak_ptr`
// The child outlasts the root, but for a while only `left` keeps it alive.
#include <iostream>
#include <memory>
using namespace std;
struct Node {
  int v;
  shared_ptr<Node> parent;
  shared_ptr<Node> left;
};
int main() {
  shared_ptr<Node> found;
  auto root = make_shared<Node>();
  root->left = make_shared<Node>();
  root->left->parent = root;
  root->left->v = 4;
  found = root->left;
  cout << found->v;
}
