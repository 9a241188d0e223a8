// Two counters for one object
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  Note* address = new Note{7};
  Ptr<Note> a = address;
  Ptr<Note> b = address;
}

/* Lesson
Watch: One `Note` gets two counters, and each says 1.
About: An address does not say whether it is already being counted, so every
  `Ptr` made from one starts a new counter. Each counter reaches zero, and
  each time the object is deleted.
Try: Write `b = a.raw()` in place of `b = address`. Does that help?
Repaired: one-counter
Expect: double-delete
*/
