// expect: leak 1
struct Node {
  int value = 0;
};
int check(int limit) {
  Node* node = new Node;  // cause
  if (node->value < limit) goto fail;
  delete node;
  return 0;
fail:
  return 1;
}
int main() { check(1); }
