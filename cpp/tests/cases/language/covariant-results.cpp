// expect: ok
#include <cstdio>
#include <memory>
struct Shape {
  int id = 1;
  virtual ~Shape() { std::printf("end %d\n", id); }
  virtual Shape* clone() const = 0;
  virtual Shape& self() { return *this; }
  virtual Shape* none() { return this; }
};
struct Rectangle : virtual Shape {
  long width = 2;
  Rectangle* clone() const override { return new Rectangle(*this); }
};
struct Rhombus : virtual Shape {
  long angle = 3;
  Rhombus* clone() const override { return new Rhombus(*this); }
  Rhombus& self() override { return *this; }
};
struct Square : Rectangle, Rhombus {
  Square* clone() const override { return new Square(*this); }
  Square* none() override { return nullptr; }
};
struct Named {
  const char* name = "label";
  virtual ~Named() {}
};
struct Label : Named, Shape {
  Label* clone() const override { return new Label(*this); }
};
struct Maker {
  virtual Shape* make() { return nullptr; }
};
struct LabelMaker : Maker {
  Label* make() override { return nullptr; }
};
struct RealMaker : LabelMaker {
  Label* make() override { return new Label; }
};
int main() {
  Square square;
  square.id = 4;
  Shape& shape = square;
  std::unique_ptr<Shape> a(shape.clone());
  std::unique_ptr<Rhombus> b(static_cast<Rhombus&>(square).clone());
  std::unique_ptr<Square> c(square.clone());
  std::printf("%d %ld %ld %d %d\n", a->id, b->angle, c->width, &shape.self() == &shape, shape.none() == nullptr);
  RealMaker maker;
  std::unique_ptr<Shape> d(static_cast<Maker&>(maker).make()), e(d->clone());
  std::unique_ptr<Label> f(static_cast<LabelMaker&>(maker).make());
  std::printf("%d %d %s\n", d->id, e->id, f->name);
}
