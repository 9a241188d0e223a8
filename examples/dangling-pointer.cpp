// A dangling pointer: deleted too soon
#include <iostream>

struct Note {
  int value;
};

int main() {
  Note* first = new Note{7};
  //> Copying a pointer does not copy the object.
  //> Two arrows lead to one `Note`.
  Note* second = first;
  //> `second` is not told of this. It still points
  //> to where the `Note` was: it dangles.
  delete first;
  //> To follow a pointer that dangles is a fault:
  //> a use after free.
  std::cout << second->value << "\n";
}

/* Lesson
About: The playground stops at the mistake. A compiled program might crash,
  print nonsense, or seem to work.
Task: Print the `value` of the `Note` without a use after free, and leak
  nothing.
Makes: 1 Note
Prints: 7
Uses: `value`
Further: dangling-raw-pointer
Expect: use-after-free
*/
