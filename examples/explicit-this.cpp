// Pass the Ptr in place of this
#include <iostream>
#include "ptr.h"
using __rt::Ptr;

struct Score {
  int points = 0;
  static Ptr<Score> add(Ptr<Score> self, int more) {
    self->points += more;
    return self;
  }
};

int main() {
  Ptr<Score> score = new Score;
  Score::add(score, 5);
  std::cout << score->points << "\n";
}

/* Lesson
Watch: `score`, `self` and the result all share one counter.
About: A translated Java method is a static function whose first parameter
  is a `Ptr` to the object. Unlike `this`, it brings the counter along.
Try: Chain two calls: `Score::add(Score::add(score, 5), 1);`. How high does
  the count go?
Expect: ok
*/
