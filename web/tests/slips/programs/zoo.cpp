#include <cassert>
#include <iostream>
#include <memory>
#include <vector>

struct Keeper;

class Badge {
 public:
  int number = 7;
};

struct Animal {
  virtual ~Animal() = default;
  virtual int legs() const { return 0; }
  std::weak_ptr<Keeper> keeper;
};

class Dog : public Animal {
 public:
  int legs() const override { return 4; }
};

struct Keeper {
  std::vector<std::shared_ptr<Animal>> animals;
};

template <typename T>
struct Cell {
  T item;
  Cell* below;
  T second(Cell* top) { return top->below->item; }
};

int main() {
  auto keeper = std::make_shared<Keeper>();
  std::shared_ptr<Animal> rex = std::make_shared<Dog>();
  rex->keeper = keeper;
  keeper->animals.push_back(rex);
  assert(!keeper->animals.empty());
  double legCount = static_cast<double>(rex->legs());
  std::cout << legCount << ' ' << rex.use_count() << ' ' << keeper->animals.size() << std::endl;
  Cell<int> low{1, nullptr};
  Cell<int> high{2, &low};
  try {
    throw Badge().number;
  } catch (int thrown) {
    std::cout << thrown + high.second(&high) << '\n';
  }
}
