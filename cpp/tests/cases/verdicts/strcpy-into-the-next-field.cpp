// expect: ok
// says: outside `student.name`, which has room for 4 elements
#include <cstring>
#include <iostream>

struct Student {
  char name[4];
  int age = 20;
};

int main() {
  Student student;
  std::strcpy(student.name, "Alice");  // guilty
  std::cout << student.age;
}
