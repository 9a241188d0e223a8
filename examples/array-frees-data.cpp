// __data first, then the layout
#include "ptr.h"
using __rt::Ptr;

struct Array;
struct Vtable {
  void (*__delete)(Array*);
};

struct Array {
  Vtable* __vptr;
  int length;
  int* __data;
};

void deleteArray(Array* self) {
  delete[] self->__data;
  delete self;
}
Vtable vtable = {deleteArray};

int main() {
  Ptr<Array> scores = new Array{&vtable, 3, new int[3]()};
  scores->__data[0] = 7;
}

/* Lesson
Watch: Two deletions, in the only order that works.
About: An array needs a `__delete` of its own. It frees the elements while
  the layout, which holds their address, still exists.
Try: Write `delete` in place of `delete[]`.
Expect: ok
*/
