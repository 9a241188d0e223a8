// expect: ok
// The lines of PTR_TRACE come in native order, around the destructors that Ptr sets off.
#define PTR_TRACE
#include <iostream>

#include "ptr.h"
using __rt::Ptr;

struct Node {
  Ptr<Node> next;
  const Ptr<const Node>* owner = nullptr;
  ~Node() { std::cout << "~Node sees " << (owner ? owner->use_count() : 9) << std::endl; }
};

int main() {
  Ptr<Node> head = new Node;
  head->next = new Node;
  head->next->next = new Node;
  head = head->next;
  Ptr<const Node> last = head;
  head->owner = &last;
  head = nullptr;
}
