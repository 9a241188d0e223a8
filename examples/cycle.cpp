// A cycle is never freed
#include "ptr.h"
using __rt::Ptr;

struct Person {
  int age;
  Ptr<Person> partner;
};

int main() {
  Ptr<Person> kept = new Person{30};
  {
    Ptr<Person> ann = new Person{41};
    Ptr<Person> bob = new Person{42};
    ann->partner = bob;
    bob->partner = ann;
  }
  kept->age++;
}

/* Lesson
Watch: At the inner `}`, two objects become unreachable while both counts
  are still 1.
About: Each of the two keeps the other's count above zero, so neither is
  ever deleted. A tracing collector, such as Java's, asks another question:
  what can be reached from the variables? It would reach the object that
  `kept` owns, and free the other two.
Try: Remove `bob->partner = ann;`. In which order are the two deleted?
Repaired: cycle-broken
Tools: collector
Expect: leak 2
*/
