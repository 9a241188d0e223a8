// Assignment lets go and shares
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  Ptr<Note> a = new Note{1};
  Ptr<Note> b = new Note{2};
  a = a;
  a = b;
  b = a;
}

/* Lesson
Watch: Only the middle assignment changes a count, and it deletes a `Note`.
About: Assignment concerns two objects: the left side shares the new one and
  lets go of the old one. If both sides already hold the same address, there
  is nothing to do.
Try: Add `Ptr<Note> keep = a;` before the assignments. When is the first
  `Note` deleted now?
Expect: ok
*/
