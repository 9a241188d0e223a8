// An upcast needs no cast
#include "java_lang.h"
using namespace java::lang;

int main() {
  String text = __rt::literal("hello");
  Object object = text;
  std::cout << object.use_count() << " owners\n";
  text = nullptr;
  std::cout << object->__vptr->toString(object) << "\n";
}

/* Lesson
Watch: `text` and `object` have different types, and share one object and
  one counter.
About: `String` is `Ptr<__String>` and `Object` is `Ptr<__Object>`. To C++
  those two structs are unrelated; they only begin with the same field. A
  constructor template of `Ptr` casts the address and shares the counter, so
  translated code can assign as Java does.
Try: Add `Class wrong = object;`. It compiles, because the cast is
  unchecked. Now try `__rt::java_cast<Class>(object)` on the right.
Expect: ok
*/
