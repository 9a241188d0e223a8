// expect: null-dereference
// says: put the test of `cur` first
struct Node {
  int v;
  Node* next;
};
Node* head = new Node{1, new Node{2, nullptr}};
Node* cur = head;
while (cur->v != 7 && cur != nullptr) cur = cur->next;
if (cur) cout << "found";
delete head->next;
delete head;
