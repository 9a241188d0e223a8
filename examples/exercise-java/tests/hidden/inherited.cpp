// A ticket is an `Object`, and equal only to itself.
// points: 2
#include <cassert>
#include "ticket.h"

int main() {
  Object a = new_Ticket("Cy", 12);
  Object b = new_Ticket("Cy", 12);
  assert(a->__vptr->hashCode(a) == 12);
  assert(a->__vptr->equals(a, a));
  assert(!a->__vptr->equals(a, b));
  Class k = a->__vptr->getClass(a);
  assert(k == b->__vptr->getClass(b));
  assert(k->parent == __Object::__class());
}
