// expect: ok
#include <iostream>
#include <typeinfo>
#include "shapes.h"
Noisy last("main");
int main() {
  Widget widget;
  std::vector<std::unique_ptr<Shape>> shapes = makeShapes();
  for (auto& shape : shapes) std::cout << shape->area() << (dynamic_cast<Square*>(shape.get()) != nullptr) << (typeid(*shape) == typeid(Square)) << " ";
  try {
    refuse();
  } catch (const Refusal& refusal) {
    std::cout << refusal.what() << " ";
  }
  auto next = counter();
  std::cout << next() << advance(next) << (chosen() == &ticket) << ticket() << table[2] << kLimit << rand() % 100 << "\n";
}
