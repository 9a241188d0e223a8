// A raw pointer does not count
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  Ptr<Note> owner = new Note{7};
  Note* saved = owner.raw();
  owner = new Note{8};
  std::cout << saved->value << "\n";
}

/* Lesson
Watch: `saved` still points to the first `Note` after it is deleted.
About: The counter knows only of `Ptr`s. A raw pointer neither keeps the
  object alive nor learns that it is gone. Compiled normally, this program
  might crash, print nonsense or appear to work.
Try: Swap the last two lines. A raw pointer is safe for as long as some
  owner lasts.
Repaired: second-owner
Expect: use-after-free
*/
