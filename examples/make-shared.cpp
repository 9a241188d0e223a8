// make_shared allocates once
#include <memory>

struct Note {
  int value = 7;
};

int main() {
  std::shared_ptr<Note> apart(new Note);
  auto together = std::make_shared<Note>();

  std::weak_ptr<Note> first = apart;
  std::weak_ptr<Note> second = together;
  apart.reset();
  together.reset();
}

/* Lesson
Watch: `apart` needs two blocks, and `together` one.
About: `make_shared` puts the object and its counts into a single block,
  which saves an allocation. The object is still destroyed when its last
  owner goes. But its bytes can only be handed back with the counts, once the
  last weak pointer has gone too.
Try: Remove the two weak pointers. When is each block freed now?
Expect: ok
*/
