// Exercise: the rule of three
// Work in list.h, then press Run tests.
#include "list.h"

int main() {
  List a;
  a.push(1);
  List b = a;
  b.push(2);
  b.print();
}

/* Lesson
Watch: `b` shares a node with `a`, and nobody deletes any.
About: A class that owns memory needs a destructor, a copy constructor and an
  `operator=`. Write all three in `list.h`, and press Run tests after each.
Try: Write only the destructor first. What becomes of the shared node?
Expect: leak 2
*/
