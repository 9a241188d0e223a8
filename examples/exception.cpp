// An exception lets go on its way out
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};
struct Mistake {};

void work(Ptr<Note> shared) {
  Ptr<Note> draft = new Note{2};
  throw Mistake();
}

int main() {
  Ptr<Note> note = new Note{1};
  try {
    work(note);
  } catch (const Mistake&) {
    std::cout << note.use_count() << " owner\n";
  }
}

/* Lesson
Watch: Between the `throw` and the `catch`, the draft is deleted and the first
  count drops back to 1.
About: An exception leaves `work` in the middle, but every variable on the way
  is still destroyed. So a `Ptr` lets go however its scope is left, which a
  `delete` at the end of the function would not do.
Try: Make `draft` a `Note*`, and add `delete draft;` after the `throw`.
Expect: ok
*/
