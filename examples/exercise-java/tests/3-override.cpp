// Calls on an `Object` reach the ticket's methods.
// points: 2
#include <cassert>
#include "ticket.h"

int main() {
  Object object = new_Ticket("Ann", 7);
  assert(object->__vptr->hashCode(object) == 7);
  String text = object->__vptr->toString(object);
  assert(text->data == "Ann");
}
