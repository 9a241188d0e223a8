// Plain delete frees the wrong type
#include "ptr.h"
using __rt::Ptr;

struct Shape {
  int x;
};

struct Label {  // extends Shape
  int x;
  Ptr<int> text;
};

int main() {
  Ptr<Label> label = new Label{1, new int(7)};
  Ptr<Shape> shape = label;
  label = nullptr;
}

/* Lesson
Watch: The last owner is a `Ptr<Shape>`, so a `Label` is deleted as if it
  were a `Shape`.
About: `delete addr` goes by the pointer's static type. It runs the
  destructor of `Shape` and passes that type's size, which is wrong for this
  block: the behaviour is undefined. The field `text` is never destroyed, so
  what it owns is never released.
Try: Remove `label = nullptr;`. Which pointer is the last owner now? That
  the program then works is luck.
Repaired: delete-slot
Expect: wrong-type-delete
*/
