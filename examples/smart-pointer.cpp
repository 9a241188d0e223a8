// A pointer that counts for you
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Note {
  int value;
};

int main() {
  //> A `Ptr` is a pointer that owns. It keeps the
  //> count in a counter beside the object.
  Ptr<Note> first = new Note{7};
  {
    //> Copying a `Ptr` adds 1 for you.
    Ptr<Note> second = first;
    std::cout << second->value << "\n";
    //> `second` ends at this brace, and lets go.
  }
  //> The last owner lets go, and deletes for you.
}

/* Lesson
About: Counting by hand fails if you forget once. A smart pointer cannot
  forget, so this program needs no `delete`.
Task: Make the count of this one `Note` reach 4.
Makes: exactly 1 Note
Count: 4
Further: exception, shared-ptr, lecture-fields
Expect: ok
*/
