// expect: leak 3
// says: make `Node::prev` a `weak_ptr`
// The last node to be held is the tail, but only `next` keeps the list alive.
#include <iostream>
#include <memory>
using namespace std;
struct Node {
  int v;
  shared_ptr<Node> next;
  shared_ptr<Node> prev;
};
int main() {
  shared_ptr<Node> head;
  for (int i = 0; i < 3; i++) {
    auto n = make_shared<Node>();
    n->v = i;
    n->next = head;
    if (head) head->prev = n;
    head = n;
  }
  for (auto p = head; p; p = p->next) cout << p->v;
}
