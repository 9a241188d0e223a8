// expect: leak 1
// says: keep what `make` returns
struct Node {
  int v;
  Node* next;
};
Node* make(int v) {
  Node* n = new Node{v, nullptr};
  return n;
}
cout << make(1)->v;
