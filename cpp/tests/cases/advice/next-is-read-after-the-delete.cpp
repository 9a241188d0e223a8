// expect: use-after-free
// says: move line 9 further down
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
