// new and delete
#include <iostream>

struct Note {
  int value;
};

int main() {
  //> `new` makes an object on the heap. `note` is
  //> not the object: it only points to it.
  Note* note = new Note{7};
  //> `->` follows the arrow to the object.
  std::cout << note->value << "\n";
  //> Every `new` needs one `delete`, which frees
  //> the object. Never follow that arrow again.
  delete note;
}

/* Lesson
Watch: A variable lives on the stack, until its closing brace. An object on
  the heap lives until you delete it.
About: Step to the end first. Then edit the code to do the task.
Task: Make a second `Note` with `new`, holding 8. Print its value after the
  7, and delete it too.
Makes: 2 Note
Prints: 7 8
Expect: ok
*/
