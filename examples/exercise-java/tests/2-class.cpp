// A ticket's class is `Ticket`.
#include "ticket.h"

int main() {
  Object object = new_Ticket("Ann", 7);
  Class k = object->__vptr->getClass(object);
  std::cout << k->__vptr->getName(k) << "\n";
}
