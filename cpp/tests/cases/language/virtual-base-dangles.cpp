// expect: use-after-free
struct Animal {
  int legs = 4;
  virtual ~Animal() {}
};
struct Swimmer : virtual Animal {};
struct Walker : virtual Animal {};
struct Otter : Swimmer, Walker {};
int main() {
  Walker* walker = new Otter;
  Animal* animal = walker;
  delete animal;        // cause
  return walker->legs;  // here
}
