// expect: leak 2
// says: cycle
#include <memory>
#include <string>
#include <variant>
struct Cell {
  std::variant<int, std::shared_ptr<Cell>, std::string> value;
};
int main() {
  auto a = std::make_shared<Cell>(), b = std::make_shared<Cell>();
  a->value = "text";
  a->value = b;
  b->value = a;
}
