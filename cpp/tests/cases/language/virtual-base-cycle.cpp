// expect: leak 2
// says: `Otter#\d.mate`
#include <memory>
struct Animal {
  std::shared_ptr<Animal> mate;
  virtual ~Animal() {}
};
struct Swimmer : virtual Animal {
  int depth = 1;
};
struct Walker : virtual Animal {
  int speed = 2;
};
struct Otter : Swimmer, Walker {
  int age = 3;
};
int main() {
  std::shared_ptr<Walker> a = std::make_shared<Otter>();
  std::shared_ptr<Swimmer> b = std::make_shared<Otter>();
  a->mate = b;
  b->mate = a;  // cause
}
