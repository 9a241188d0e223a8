// Two arrows from every Ptr
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  Ptr<Note> a = new Note{1};
  Ptr<Note> b = a;
  Ptr<Note> c = new Note{1};
  std::cout << sizeof(Note*) << " bytes raw, "
            << sizeof(a) << " bytes as a Ptr\n";
}

/* Lesson
Watch: `a` and `b` share both a `Note` and a counter. `c` has its own of
  each.
About: A `Ptr` is two ordinary pointers: `addr`, to the object, and
  `counter`, to a number on the heap. A `Ptr` made from an address allocates
  a new counter that starts at 1. A copy allocates nothing: it copies both
  fields and adds 1.
Try: Make `c` a copy of `b`. How many heap boxes are left?
Expect: ok
*/
