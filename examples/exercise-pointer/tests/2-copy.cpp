// A copy counts for as long as it lives.
#include "node.h"

int main() {
  Counted<int> a = new int(1);
  {
    Counted<int> b = a;
    assert(a.use_count() == 2);
  }
  assert(a.use_count() == 1);
}
