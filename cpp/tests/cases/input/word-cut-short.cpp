// expect: ok
#include <iostream>
int main() {
  char name[8], rest[8];
  std::cin >> name;  // guilty
  std::cin >> rest;
  std::cout << name << ' ' << rest << '\n';
}
