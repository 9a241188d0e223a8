// Forgetting __data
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
  delete self;
}
Vtable vtable = {deleteArray};

int main() {
  Ptr<Array> scores = new Array{&vtable, 3, new int[3]()};
  scores->__data[0] = 7;
}

/* Lesson
Watch: The layout is deleted, and the only pointer to the elements goes with
  it.
About: `__data` is a raw pointer, and destroying a raw pointer frees
  nothing. A `__delete` that is right for other classes leaks the elements
  of every array.
Try: Add `delete[] self->__data;` after `delete self;`. Why is that the
  wrong place?
Repaired: array-frees-data
Expect: leak 1
*/
