// A leak: nobody deletes
#include <iostream>

struct Note {
  int value;
};

int main() {
  //> `note` is the only way to reach this object.
  Note* note = new Note{1};
  std::cout << note->value << "\n";
  //> When the last pointer to an object moves on,
  //> nobody can delete it any more: that is a leak.
  note = new Note{2};
  std::cout << note->value << "\n";
  //> `delete` frees only the object that `note`
  //> points to now.
  delete note;
}

/* Lesson
About: A leak shows no error. But a program that keeps on leaking runs out
  of memory.
Task: Stop the leak. Both notes must still be made and printed.
Makes: 2 Note
Prints: 1 2
Further: array-forgets-data
Expect: leak 1
*/
