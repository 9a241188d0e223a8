// expect: use-after-free
// says: in a variable before line 10
// never: further down
struct Node {
  Node* next;
};
int main() {
  Node* cur = new Node{new Node{nullptr}};
  while (cur) {
    delete cur;
    cur = cur->next;
  }
}
