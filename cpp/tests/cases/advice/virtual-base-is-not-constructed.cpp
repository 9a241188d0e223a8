// expect: compile-error
// says: most derived class
struct Person {
  explicit Person(int) {}
};
struct Student : virtual Person {
  Student() : Person(1) {}
};
struct Tutor : Student {
  Tutor() {}  // here
};
int main() { Tutor tutor; }
