// this is a raw pointer too
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Score {
  int points = 0;
  Ptr<Score> add(int more) {
    points += more;
    return this;
  }
};

int main() {
  Ptr<Score> score = new Score;
  score->add(5);
  std::cout << score->points << "\n";
}

/* Lesson
Watch: `return this;` makes a second counter, which reaches 0 at the
  caller's semicolon.
About: Returning `this` is everyday Java. Here `this` is a bare address, so
  the `Ptr` made from it believes that it is the only owner, and deletes the
  object under `score`.
Try: Keep the result: `Ptr<Score> same = score->add(5);`. The fault moves,
  but does it go away?
Repaired: explicit-this
Expect: use-after-free
*/
