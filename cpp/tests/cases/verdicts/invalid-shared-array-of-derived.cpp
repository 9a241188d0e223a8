// expect: compile-error
#include <memory>
struct Shape {
  int sides = 0;
};
struct Square : Shape {
  int width = 2;
};
int main() {
  std::shared_ptr<Shape[]> shapes(new Square[2]);  // here
  return shapes[1].sides;
}
