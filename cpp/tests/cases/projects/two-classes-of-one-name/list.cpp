struct Node {
  int value;
  Node* next;
};
int sumOfList() {
  Node* head = new Node{4, nullptr};
  int sum = head->value;
  delete head;
  return sum;
}
