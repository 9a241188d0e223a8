// expect: leak 2
struct Node {
  int value;
};
Ptr<Node> a = new Node{1};
Ptr<Node> b = a;
cout << b->value << "\n";
