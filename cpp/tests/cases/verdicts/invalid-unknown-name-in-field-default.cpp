// expect: compile-error
struct Node {
  Node* next = null;  // here
};
int main() { Node n{nullptr}; }
