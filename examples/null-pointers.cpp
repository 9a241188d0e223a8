// Null has a counter too
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  Ptr<Note> shelf[3];
  shelf[0] = new Note{7};
  shelf[1] = shelf[0];
  std::cout << shelf[2].use_count() << "\n";
}

/* Lesson
Watch: Three counters are allocated before there is any `Note`.
About: The elements of an array are constructed with no arguments, so the
  constructor's address defaults to null. A null `Ptr` gets a counter like
  any other. That costs an allocation, but copying and destroying can then
  change the count with no test for null.
Try: Add `shelf[2]->value = 1;` at the end. Having a counter does not give
  it an object.
Expect: ok
*/
