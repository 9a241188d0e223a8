// Assignment between two owners of one object.
#include "node.h"

int main() {
  Counted<Node> a = new Node{1};
  Counted<Node> b = a;
  a = b;
  assert(a.use_count() == 2);
}
