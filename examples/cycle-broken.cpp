// Breaking a cycle by hand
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
    bob->partner = nullptr;
  }
  kept->age++;
}

/* Lesson
Watch: With one link cleared, the inner `}` deletes both objects.
About: A cycle does no harm while you can still reach it. Clear one link
  before the last outside pointer goes, and counting does the rest. The
  catch is that you must remember to, on every path through the program.
Try: Put `return 0;` just before the line that clears the link.
Tools: collector
Expect: ok
*/
