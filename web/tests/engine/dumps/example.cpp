struct Node {
  int value;
};
int twice(int n) { return 2 * n; }
int main() {
  Node* node = new Node;
  node->value = twice(21);
  if (node->value > 0) delete node;
}
