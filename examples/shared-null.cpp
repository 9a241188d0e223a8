// A null shared_ptr has no counter
#include <iostream>
#include <memory>
#include "ptr.h"
using __rt::Ptr;

int main() {
  Ptr<int> ours;
  std::shared_ptr<int> theirs;
  std::cout << ours.use_count() << " "
            << theirs.use_count() << "\n";
}

/* Lesson
Watch: Only `ours` allocates anything.
About: An empty `shared_ptr` has no control block, and reports a count of 0.
  It saves the allocation, and pays with a test for null in every copy and
  every destructor.
Try: Make a copy of each before printing. Which count changes?
Expect: ok
*/
