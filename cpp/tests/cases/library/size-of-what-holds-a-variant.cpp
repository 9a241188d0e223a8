// expect: unsupported
#include <variant>
struct Cell {
  std::variant<int, char> value[2];
};
int main() { return sizeof(Cell); }  // here
