// A Java array is two blocks
#include "java_lang.h"
using namespace java::lang;
using __rt::Array;
using __rt::Ptr;

int main() {
  Ptr<Array<String>> names = new Array<String>(2);
  (*names)[0] = __rt::literal("Ada");
  (*names)[1] = (*names)[0];
  std::cout << (*names)[1] << "\n";
}

/* Lesson
Watch: At the end, `__data` and its elements go first, and then the array's
  layout.
About: A layout has a fixed size, and an array's length is known only at run
  time. So the elements live in a block of their own, which `__data` points
  to. The counter counts owners of the layout, and deleting the layout must
  free both.
Try: Read `(*names)[2]` in the last line. What does Java's bounds check do?
Expect: ok
*/
