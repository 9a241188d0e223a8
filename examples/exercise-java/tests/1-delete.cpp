// A ticket takes its owner's name with it.
#include "ticket.h"

int main() {
  Object object = new_Ticket("Ann", 7);
}
