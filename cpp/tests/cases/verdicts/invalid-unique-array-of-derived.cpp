// expect: compile-error
#include <memory>
struct Shape {};
struct Square : Shape {};
int main() {
  std::unique_ptr<Shape[]> shapes;
  shapes.reset(new Square[2]);  // here
}
