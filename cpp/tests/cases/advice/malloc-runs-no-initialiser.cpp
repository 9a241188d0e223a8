// expect: uninitialized-read
// never: declaration
struct Node {
  int v;
  Node* next = nullptr;
};
Node* n = (Node*)malloc(sizeof(Node));
n->v = 1;
if (n->next == NULL) cout << "end";
free(n);
