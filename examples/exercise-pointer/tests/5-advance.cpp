// The new object may be owned by the old one.
// points: 2
#include "node.h"

int main() {
  Counted<Node> a = new Node{1, new Node{2}};
  a = a->next;
  assert(a->value == 2 && a.use_count() == 1);
}
