// `giveTo` has a slot too.
#include "ticket.h"

int main() {
  Ticket ticket = new_Ticket("Ann", 7);
  ticket->__vptr->giveTo(ticket, __rt::literal("Bob"));
  std::cout << ticket->owner << "\n";
}
