// A weak pointer watches without owning
#include <iostream>
#include <memory>

struct Note {
  int value;
};

int main() {
  std::shared_ptr<Note> owner(new Note{7});
  std::weak_ptr<Note> watcher = owner;

  if (auto note = watcher.lock()) {
    std::cout << note->value << "\n";
  }
  owner.reset();
  if (!watcher.lock()) {
    std::cout << "gone\n";
  }
}

/* Lesson
Watch: The control block outlives the `Note`. The first `lock()` succeeds
  and the second fails.
About: A `weak_ptr` has a count of its own, which keeps only the control
  block alive. So, unlike a raw pointer, it can find out whether the object
  still exists. `lock()` gives a new owner if it does, and an empty pointer
  if not.
Try: Add `auto keep = watcher.lock();` before the `reset`. Is the `Note` still
  gone?
Expect: ok
*/
