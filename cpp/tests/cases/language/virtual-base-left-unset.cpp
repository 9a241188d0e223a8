// expect: uninitialized-read
// says: `otter.legs`
// says: is a virtual base, so the constructor of `Otter` builds it
struct Animal {
  int legs;
  Animal() {}  // cause
  Animal(int legs) : legs(legs) {}
};
struct Swimmer : virtual Animal {
  Swimmer() : Animal(4) {}
};
struct Walker : virtual Animal {
  Walker() : Animal(4) {}
};
struct Otter : Swimmer, Walker {};
int main() {
  Otter otter;
  return otter.legs;  // here
}
