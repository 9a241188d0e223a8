// Exercise: a counted pointer
// Work in counted.h, then press Run tests.
#include <iostream>
#include "counted.h"

int main() {
  Counted<int> a = new int(1);
  Counted<int> b = a;
  std::cout << a.use_count() << "\n";
}

/* Lesson
Watch: Two owners, but a count of 1. And nothing is ever deleted.
About: Fill in the three gaps in `counted.h`, and press Run tests after each.
  Click a test that fails to see the step where it goes wrong.
Try: Leave `operator=` for last: `p = p` and `p = p->next` must work too.
Expect: leak 2
*/
