// A cycle: counting is not enough
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Person {
  int age;
  Ptr<Person> partner;
};

int main() {
  Ptr<Person> ann = new Person{41};
  Ptr<Person> bob = new Person{42};
  //> Ann owns Bob.
  ann->partner = bob;
  //> Bob owns Ann. The arrows now form a cycle.
  bob->partner = ann;
  std::cout << bob->partner->age << "\n";
  //> In a cycle, each keeps the other's count above 0.
}

/* Lesson
About: A count says how many pointers own an object, not whether the program
  can still reach it. Java's collector asks that, and would free these two.
Task: Stop the leak, but leave both links in. One way is to break the cycle
  at the end: assigning `nullptr` makes a `Ptr` let go.
Makes: 2 Person
Prints: 41
Uses: `ann->partner = bob`, `bob->partner = ann`
Further: cycle, shared-cycle, exercise-cycle
Expect: leak 2
*/
