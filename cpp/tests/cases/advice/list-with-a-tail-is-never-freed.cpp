// expect: leak 3
// says: free what it leads to, before `head` ends
struct Node {
  int v;
  Node* next;
};
Node* head = nullptr;
Node* tail = nullptr;
for (int i = 0; i < 3; i++) {
  Node* n = new Node{i, nullptr};
  if (!head) head = n;
  else tail->next = n;
  tail = n;
}
for (Node* c = head; c; c = c->next) cout << c->v;
