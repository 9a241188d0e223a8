// `a = a` changes nothing.
#include "node.h"

int main() {
  Counted<Node> a = new Node{1};
  a = a;
  assert(a->value == 1 && a.use_count() == 1);
}
