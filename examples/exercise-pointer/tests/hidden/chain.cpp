// An old object that has another owner stays.
// points: 2
#include "node.h"

int main() {
  Counted<Node> a = new Node{1};
  Counted<Node> kept = a;
  Counted<Node> b;
  a = b = new Node{2};
  assert(a->value == 2 && b.use_count() == 2);
  assert(kept->value == 1 && kept.use_count() == 1);
}
