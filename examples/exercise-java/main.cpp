// Exercise: translate a class
// Work in ticket.h, then press Run tests.
#include "ticket.h"

int main() {
  Object object = new_Ticket("Ann", 7);
  std::cout << object->__vptr->toString(object) << "\n";
}

/* Lesson
Watch: The ticket behaves as a plain `Object`, up to its deletion.
About: `ticket.h` has the Java class and its layout, but the vtable still has
  all of `Object`'s slots. Finish the translation, and press Run tests.
Try: Start with `__delete`: until that is right, no test can pass.
Expect: wrong-type-delete
*/
