// Observers may leave at any time
#include <iostream>
#include <memory>
#include <vector>

struct Display {
  int id;
};

int main() {
  std::shared_ptr<Display> wall(new Display{1});
  std::shared_ptr<Display> phone(new Display{2});

  std::vector<std::weak_ptr<Display>> observers;
  observers.push_back(wall);
  observers.push_back(phone);

  phone.reset();
  for (const auto& observer : observers) {
    if (auto display = observer.lock()) {
      std::cout << "notify " << display->id << "\n";
    }
  }
}

/* Lesson
Watch: The second display is deleted while it is still on the list, and the
  loop skips it.
About: Being on a list of observers should not keep an object alive. With
  weak pointers, an observer need not sign off before it goes. Its control
  block stays until the entry is removed.
Try: Add `observers.pop_back();` after `phone.reset();`. What does that
  free?
Expect: ok
*/
