// A virtual destructor, built by hand
#include "ptr.h"
using __rt::Ptr;

template <typename T>
struct Vtable {
  void (*__delete)(T*);
};

struct Shape {
  Vtable<Shape>* __vptr;
  int x;
};

struct Label {  // extends Shape
  Vtable<Label>* __vptr;
  int x;
  Ptr<int> text;
};

void deleteLabel(Label* self) {
  delete self;
}
Vtable<Label> labelVtable = {deleteLabel};

int main() {
  Ptr<Label> label =
      new Label{&labelVtable, 1, new int(7)};
  Ptr<Shape> shape = label;
  label = nullptr;
}

/* Lesson
Watch: The last owner is a `Ptr<Shape>`, yet the call arrives in
  `deleteLabel`.
About: Only the object knows its dynamic type, through its `__vptr`. So each
  vtable has a `__delete` slot, and at zero `Ptr` calls
  `addr->__vptr->__delete(addr)`. The function in that slot deletes with the
  right type, and all the fields are released.
Try: Change the body of `deleteLabel` to `delete (Shape*)self;`, as if the
  slot were inherited.
Tools: vtables
Expect: ok
*/
