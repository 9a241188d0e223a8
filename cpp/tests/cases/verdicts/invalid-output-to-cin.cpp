// expect: compile-error
#include <iostream>
int main() {
  int age = 0;
  std::cin << age;  // here
}
