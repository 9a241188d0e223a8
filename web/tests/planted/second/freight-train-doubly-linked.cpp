#include <iostream>
#include <string>

class Train {
 public:
  Train() : front(nullptr), rear(nullptr), cars(0) {}
  Train(const Train& other) : front(nullptr), rear(nullptr), cars(0) { copyCars(other); }
  ~Train() { scrap(); }
  Train& operator=(const Train& other);
  void coupleFront(const std::string& cargo);
  void coupleRear(const std::string& cargo);
  void uncouple(const std::string& cargo);
  void print() const;

 private:
  struct Car {
    std::string cargo;
    Car* ahead;
    Car* behind;
    Car(const std::string& c, Car* a, Car* b) : cargo(c), ahead(a), behind(b) {}
  };
  void copyCars(const Train& other);
  void scrap();
  Car* front;
  Car* rear;
  int cars;
};

Train& Train::operator=(const Train& other) {
  if (this != &other) {
    scrap();
    copyCars(other);
  }
  return *this;
}

void Train::coupleFront(const std::string& cargo) {
  Car* car = new Car(cargo, nullptr, front);
  if (front != nullptr) {
    front->ahead = car;
  } else {
    rear = car;
  }
  front = car;
  cars++;
}

void Train::coupleRear(const std::string& cargo) {
  Car* car = new Car(cargo, rear, nullptr);
  if (rear != nullptr) {
    rear->behind = car;
  } else {
    front = car;
  }
  rear = car;
  cars++;
}

void Train::uncouple(const std::string& cargo) {
  Car* car = front;
  while (car != nullptr && car->cargo != cargo) car = car->behind;
  if (car == nullptr) return;
  if (car == front) {
    front = car->behind;
  } else {
    car->ahead->behind = car->behind;
  }
  if (car == rear) {
    rear = car->ahead;
  } else {
    car->behind->ahead = car->ahead;
  }
  delete car;
  cars--;
}

void Train::print() const {
  std::cout << cars << " cars:";
  for (Car* c = front; c != nullptr; c = c->behind) std::cout << ' ' << c->cargo;
  std::cout << " | from the rear:";
  for (Car* c = rear; c != nullptr; c = c->ahead) std::cout << ' ' << c->cargo;
  std::cout << '\n';
}

void Train::copyCars(const Train& other) {
  for (Car* c = other.front; c != nullptr; c = c->behind) {
    coupleRear(c->cargo);
  }
}

void Train::scrap() {
  while (front != nullptr) {
    Car* following = front->behind;
    delete front;
    front = following;
  }
  rear = nullptr;
  cars = 0;
}

int main() {
  Train north;
  north.coupleFront("coal");
  north.coupleRear("grain");
  north.coupleRear("steel");
  north.coupleFront("mail");
  north.coupleRear("lumber");
  north.print();
  Train south(north);
  north.uncouple("mail");
  north.uncouple("grain");
  north.uncouple("lumber");
  north.uncouple("gold");
  north.print();
  south.print();
  south = north;
  south.coupleFront("oil");
  south.print();
  north.uncouple("coal");
  north.uncouple("steel");
  north.print();
  return 0;
}
