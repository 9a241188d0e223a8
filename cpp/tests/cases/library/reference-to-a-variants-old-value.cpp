// expect: dangling
// says: an earlier value of `cell`
#include <string>
#include <variant>
int main() {
  std::variant<int, std::string> cell = std::string("text");
  std::string& text = std::get<std::string>(cell);
  cell = 1;
  return text.size();  // here
}
