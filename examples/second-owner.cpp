// To keep it, own it
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  Ptr<Note> owner = new Note{7};
  Ptr<Note> saved = owner;
  owner = new Note{8};
  std::cout << saved->value << "\n";
}

/* Lesson
Watch: The assignment takes the first count from 2 to 1, so the `Note` lives
  on.
About: A pointer that must outlast the other owners has to be an owner
  itself.
Try: Make `saved` a reference: `Ptr<Note>& saved = owner;`. What is printed,
  and why?
Expect: ok
*/
