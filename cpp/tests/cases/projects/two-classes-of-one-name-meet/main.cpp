// expect: compile-error
// says: must agree
struct Node {  // here
  Node* next;
  int value;
};
int valueOf(Node* node);
int main() {
  Node node{nullptr, 0};
  return valueOf(&node);
}
