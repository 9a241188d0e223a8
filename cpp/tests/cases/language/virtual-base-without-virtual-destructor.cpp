// expect: invalid-delete
// says: virtual
struct Animal {
  int legs = 4;
};
struct Swimmer : virtual Animal {};
int main() {
  Animal* animal = new Swimmer;
  delete animal;  // here
}
