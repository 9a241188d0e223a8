// Why we count
#include <iostream>

struct Note {
  int owners;
};

void letGo(Note* note) {
  //> An owner that has finished takes 1 off.
  note->owners--;
  std::cout << note->owners << "\n";
  //> Only the last owner finds 0, and deletes.
  if (note->owners == 0) delete note;
}

int main() {
  //> This `Note` counts its owners: one so far.
  Note* first = new Note{1};
  Note* second = first;
  //> Each new owner adds 1.
  second->owners++;
  //> They can let go in either order.
  letGo(first);
  letGo(second);
}

/* Lesson
About: Often several parts of a program need one object, and none knows which
  will finish last. So count them, and let the last one delete. That is
  reference counting.
Task: Add an owner named `third`, which also lets go. The program should
  count down: 2, 1, 0.
Makes: exactly 1 Note
Prints: 2 1 0
Uses: `letGo(third)`
Further: counter-in-object
Expect: ok
*/
