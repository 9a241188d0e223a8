// expect: use-after-free
// never: further down
struct Node {
  int v;
  Node* next;
};
struct Stack {
  Node* top = nullptr;
  void push(int v) { top = new Node{v, top}; }
  int pop() {
    Node* t = top;
    top = top->next;
    delete t;
    return t->v;
  }
};
Stack s;
s.push(1);
cout << s.pop();
