// expect: uninitialized-read
// fixed: this->age = age
struct Person {
  int age;
  Person(int age) { age = age; }  // cause
};
int main() { return Person(0).age; }
