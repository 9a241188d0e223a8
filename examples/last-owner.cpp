// The last owner deletes
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  Ptr<Note> first = new Note{7};  //> One owner.
  {
    Ptr<Note> second = first;  //> Two owners.
    std::cout << second.use_count() << " owners\n";
  }  //> `second` goes, and the `Note` stays.
  std::cout << first.use_count() << " owner\n";
}  //> With the last owner go the `Note` and its counter.

/* Lesson
Watch: The counter goes 1, 2, 1, 0. At 0 the `Note` is deleted, and then its
  counter.
About: This program says `new` but never `delete`. A `Ptr` counts how many
  pointers share an object, and the last one to go cleans up. For this
  `Note`, that does the job of Java's garbage collector.
Try: Add `Ptr<Note> third = second;` inside the inner braces. How high does
  the count go now?
Expect: ok
*/
