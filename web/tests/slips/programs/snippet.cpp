struct Node {
  int value = 5;
  Ptr<Node> next;
};
Ptr<Node> a = new Node;
Ptr<Node> b = new Node;
a->next = b;
Ptr<Node> head = a;
head = head->next;
vector<int> seen;
seen.push_back(head->value);
cout << a->next->value << seen.size() << endl;
a = nullptr;
