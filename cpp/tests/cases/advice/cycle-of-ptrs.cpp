// expect: leak 2
// fixed: Ptr<Node> down;\s+Node\* up = nullptr;[^]*= a\.raw\(\)
struct Node {
  Ptr<Node> down;
  Ptr<Node> up;
};
Ptr<Node> a = new Node;
a->down = new Node;
a->down->up = a;
