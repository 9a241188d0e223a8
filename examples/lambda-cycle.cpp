// A lambda that owns its owner
#include <functional>
#include <memory>

struct Button {
  int clicks = 0;
  std::function<void()> onClick;
};

int main() {
  auto button = std::make_shared<Button>();
  button->onClick = [button] { button->clicks++; };
  button->onClick();
}

/* Lesson
Watch: The capture is a second owner, and it lives inside the button.
About: A lambda is an object, and what it captures by value are its fields.
  The button owns the lambda and the lambda owns the button: a cycle, though
  no line looks like one.
Try: Add `button->onClick = nullptr;` at the end.
Repaired: lambda-weak
Tools: collector
Expect: leak 1
*/
