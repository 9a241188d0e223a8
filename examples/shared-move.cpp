// A move changes no count
#include <iostream>
#include <memory>
#include <utility>
#include "ptr.h"
using __rt::Ptr;

int main() {
  Ptr<int> ours(new int(1));
  Ptr<int> ourNext = std::move(ours);

  std::shared_ptr<int> theirs(new int(2));
  std::shared_ptr<int> theirNext = std::move(theirs);

  std::cout << ourNext.use_count() << " "
            << theirNext.use_count() << "\n";
}

/* Lesson
Watch: The arrow of `theirs` changes hands, and its count stays at 1.
About: `std::move` says that the source is no longer needed. A `shared_ptr`
  then hands over its share and becomes empty. Our `Ptr` has no move
  constructor, so it is copied as usual.
Try: Print `*ours` at the end, and then `*theirs`.
Expect: ok
*/
