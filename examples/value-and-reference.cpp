// Passing by value and by reference
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

void byValue(Ptr<Note> copy) {
  std::cout << copy.use_count() << " by value\n";
}

void byReference(const Ptr<Note>& same) {
  std::cout << same.use_count() << " by reference\n";
}

int main() {
  Ptr<Note> note = new Note{7};
  byValue(note);
  byReference(note);
}

/* Lesson
Watch: Only the first call changes the count.
About: A parameter passed by value is one more `Ptr`, which owns the object
  until the call is over. A reference is only another name for the caller's
  `Ptr`, so nothing is copied and nothing is counted.
Try: Call `byReference(new Note{8})`. Which `Ptr` does `same` name now, and
  how long does it live?
Expect: ok
*/
