// expect: unsupported
#include <variant>
int main() {
  return sizeof(std::variant<int, char>);  // here
}
