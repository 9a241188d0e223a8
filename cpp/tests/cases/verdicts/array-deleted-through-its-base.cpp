// expect: ok
// says: keep the array in a `Derived\*`
// never: give `Base` a virtual destructor
struct Base {
  int x = 1;
  virtual ~Base() {}
};
struct Derived : Base {
  int y = 2;
};

int main() {
  Base* all = new Derived[3];
  delete[] all;  // guilty
}
