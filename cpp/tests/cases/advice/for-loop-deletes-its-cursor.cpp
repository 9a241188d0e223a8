// expect: use-after-free
// says: save what is needed
struct Node {
  int data;
  Node* next;
};
Node* head = nullptr;
for (int i = 0; i < 3; i++) head = new Node{i, head};
for (Node* cur = head; cur != nullptr; cur = cur->next) {
  delete cur;
}
