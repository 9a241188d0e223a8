// One address, one counter
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  Note* address = new Note{7};
  Ptr<Note> a = address;
  Ptr<Note> b = a;
}

/* Lesson
Watch: `b` joins the counter that `a` made.
About: Turn an address into a `Ptr` once, and make every other `Ptr` by
  copying. The safest habit is to hand the result of `new` straight to a
  `Ptr`, so that no raw pointer is left to tempt you.
Try: Add `delete address;` at the end. Who else is going to delete it?
Expect: ok
*/
