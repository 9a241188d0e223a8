// Handing over a unique_ptr
#include <iostream>
#include <memory>
#include <utility>

struct Note {
  int value;
};

void consume(std::unique_ptr<Note> note) {
  std::cout << note->value << "\n";
}

int main() {
  std::unique_ptr<Note> first(new Note{7});
  std::unique_ptr<Note> second = std::move(first);
  consume(std::move(second));
  std::cout << (second ? "still mine" : "gone") << "\n";
}

/* Lesson
Watch: There is no counter. One arrow passes from `first` to `second` to
  `note`.
About: An object with exactly one owner needs no count. A `unique_ptr`
  cannot be copied, only moved, and whichever one holds the object last
  deletes it.
Try: Call `consume(second)` without `std::move`.
Expect: ok
*/
