// Who deletes?
#include <iostream>

struct Note {
  int value;
};

void show(Note* shown) {
  std::cout << shown->value << "\n";
  //> To delete is to claim that nobody else needs
  //> the object. Can `show` know that?
  delete shown;
}

int main() {
  Note* note = new Note{7};
  //> Now `main` and `show` share one `Note`.
  show(note);
  //> `main` made it, so `main` deletes it. But one
  //> `new` allows only one `delete`.
  delete note;
}

/* Lesson
About: Each function looks right alone. The one whose job it is to delete an
  object is its owner, and a plain, or raw, pointer does not say who that is.
Task: Give the `Note` one owner, so that `main` can call `show(note)` twice.
  Add that second call.
Makes: exactly 1 Note
Prints: 7 7
Uses: `show`
Further: unique-ptr, two-counters
Expect: double-delete
*/
