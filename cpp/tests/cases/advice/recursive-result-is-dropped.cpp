// expect: leak 1
// fixed: n->left = insert\(n->left
struct Node {
  int key;
  Node* left = nullptr;
  ~Node() { delete left; }
};
Node* insert(Node* n, int key) {
  if (!n) return new Node{key};
  insert(n->left, key);  // cause
  return n;
}
int main() { delete insert(insert(nullptr, 2), 1); }
