struct Node {
  int* value = new int;
  ~Node() { delete value; }
};
Node* make() { return new Node; }
