// An owner made from this
#include <iostream>
#include <memory>

struct Score : std::enable_shared_from_this<Score> {
  int points = 0;
  std::shared_ptr<Score> add(int more) {
    points += more;
    return shared_from_this();
  }
};

int main() {
  auto score = std::make_shared<Score>();
  auto same = score->add(5);
  std::cout << same.use_count() << " owners\n";
}

/* Lesson
Watch: The object holds a weak pointer to itself, and `same` joins the
  existing control block.
About: A `shared_ptr` made from `this` would start a second count, just as a
  `Ptr` does. The base class keeps a weak pointer, which the first owner
  fills in, and `shared_from_this()` makes a new owner from that.
Try: Add `Score local; local.add(1);`. No `shared_ptr` owns that object, so
  what happens?
Expect: ok
*/
