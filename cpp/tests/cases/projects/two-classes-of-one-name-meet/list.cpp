struct Node {  // cause
  int value;
  Node* next;
};
int valueOf(Node* node) { return node->value; }
