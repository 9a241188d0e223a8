// shared_ptr remembers the real type
#include <iostream>
#include <memory>

struct Shape {
  int x = 0;
};

struct Label : Shape {
  int size = 12;
  ~Label() { std::cout << "~Label\n"; }
};

int main() {
  std::shared_ptr<Shape> shape(new Label);
}

/* Lesson
Watch: `~Label` runs, though `Shape` has no virtual destructor.
About: The control block is made while the address is still a `Label*`, and
  it records how to delete one. That does the job of our `__delete` slot,
  with no vtable in the object.
Try: Change `shared_ptr` to `unique_ptr`, which has no control block to
  remember in.
Expect: ok
*/
