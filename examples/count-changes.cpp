// The four operations
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  //> 1. Declare: a new count starts at 1.
  Ptr<Note> a = new Note{1};
  Ptr<Note> b = new Note{2};
  {
    //> 2. Copy: the count goes up.
    Ptr<Note> c = b;
    //> 3. Destroy: the count goes down.
  }
  //> 4. Assign: the new object's count goes up,
  //> and the old one's goes down.
  a = b;
  std::cout << a->value << "\n";
}

/* Lesson
About: Nothing else changes a count. Passing a `Ptr` by value is a copy, and
  the end of that call destroys it.
Task: `a = b` deletes the first `Note`. Leave that line in, but keep the
  `Note` alive, and print its value after the 2.
Makes: exactly 2 Note
Prints: 2 1
Alive: 2 Note
Uses: `a = b`
Further: value-and-reference, assignment, trace
Expect: ok
*/
