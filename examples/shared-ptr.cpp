// The same program with shared_ptr
#include <iostream>
#include <memory>
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  Ptr<Note> ours(new Note{1});
  Ptr<Note> ourCopy = ours;

  std::shared_ptr<Note> theirs(new Note{2});
  std::shared_ptr<Note> theirCopy = theirs;

  std::cout << ours.use_count() << " "
            << theirs.use_count() << "\n";
}

/* Lesson
Watch: The two halves make the same picture, and the same counts.
About: The standard library's `shared_ptr` has the design of our `Ptr`: one
  pointer to the object and one to a shared count. Its counter is called a
  control block, and holds a little more.
Try: Write `theirs = new Note{2}` in the declaration. `shared_ptr` refuses
  to take over an address unless you ask explicitly.
Expect: ok
*/
