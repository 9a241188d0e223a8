// Capture a weak pointer
#include <functional>
#include <memory>

struct Button {
  int clicks = 0;
  std::function<void()> onClick;
};

int main() {
  auto button = std::make_shared<Button>();
  std::weak_ptr<Button> weak = button;
  button->onClick = [weak] {
    if (auto self = weak.lock()) self->clicks++;
  };
  button->onClick();
}

/* Lesson
Watch: The lambda owns the button only while it runs.
About: A callback that is stored in the object it works on should capture a
  weak pointer, and lock it for the length of the call.
Try: Copy the callback with `auto saved = button->onClick;`, reset `button`,
  and then call `saved()` in place of the last line.
Expect: ok
*/
