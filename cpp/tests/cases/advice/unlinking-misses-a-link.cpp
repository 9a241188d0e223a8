// expect: use-after-free
// never: What to do
struct Node {
  Node* prev;
  Node* next;
};
Node* first;
void unlink(Node* n) {  // cause
  n->prev->next = n->next;
}
void remove(Node* n) {
  unlink(n);
  delete n;
}
int main() {
  first = new Node{};
  first->next = new Node{first};
  Node* last = first->next->next = new Node{first->next};
  remove(first->next);
  return last->prev->next != last;
}
