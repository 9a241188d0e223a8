#include "shapes.h"
#include <cstdlib>
Noisy first("shapes");
int table[] = {1, 2, 3};
const int kLimit = 9;
struct Widget::Parts {
  Noisy noisy{"parts"};
};
Widget::Widget() : parts(new Parts) {}
Widget::~Widget() = default;
Shape::~Shape() = default;
int Square::area() const { return 4; }
namespace {
struct Dot : Shape {
  int area() const override { return 0; }
};
}  // namespace
std::vector<std::unique_ptr<Shape>> makeShapes() {
  std::vector<std::unique_ptr<Shape>> shapes;
  shapes.push_back(std::make_unique<Square>());
  shapes.push_back(std::make_unique<Dot>());
  srand(7);
  std::cout << std::boolalpha;
  return shapes;
}
void refuse() { throw Refusal("no"); }
int advance(decltype(counter())& next) { return next(); }
int (*chosen())() {
  ticket();
  return &ticket;
}
