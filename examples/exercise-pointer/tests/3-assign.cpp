// Assignment lets go of the old object.
#include "node.h"

int main() {
  Counted<int> a = new int(1);
  Counted<int> b = new int(2);
  b = a;
  assert(a.use_count() == 2);
}
