// expect: null-dereference
#include <iostream>
#include "ptr.h"
using __rt::Ptr;
struct Node {
  Ptr<Node> next;
  int size() { return 1; }
};
Ptr<Node> after(Ptr<Node> node) {
  return ({ Ptr<Node> tmp = node; tmp->next; });
}
int main() {
  Ptr<Node> a = new Node;
  a->next = new Node;  // cause
  std::cout << ({ Ptr<Node> tmp = ({ Ptr<Node> tmp = a; after(tmp); }); tmp->size(); }) << std::endl;
  Ptr<Node> last = ({ Ptr<Node> tmp = after(a); after(tmp); });  // cause
  last->next = a;          // here
}
