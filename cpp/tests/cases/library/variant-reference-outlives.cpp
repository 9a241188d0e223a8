// expect: dangling
#include <string>
#include <variant>
int main() {
  std::variant<int, std::string> value = 7;
  int& number = std::get<int>(value);
  value = "seven";
  return number;  // here
}
