// expect: leak 1
// never: n->left = clone
struct Node {
  int key;
  Node* left = nullptr;
  ~Node() { delete left; }
};
Node* clone(Node* n) {
  if (!n) return nullptr;
  Node* copy = new Node{n->key};
  clone(n->left);  // cause
  return copy;
}
int main() {
  Node root{2, new Node{1}};
  delete clone(&root);
}
