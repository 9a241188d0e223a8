// expect: compile-error
// With implicit conversions both ways, the built-in `==` is as good as the class's own.
struct Handle {
  int* target;
  Handle(int* target) : target(target) {}
  operator int*() const { return target; }
  bool operator==(const Handle& other) const { return target == other.target; }
};

int main() {
  int number = 0;
  return Handle(&number) == &number;  // here
}
