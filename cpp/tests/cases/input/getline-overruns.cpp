// expect: out-of-bounds
#include <iostream>
int main() {
  char* name = new char[8];
  std::cin.getline(name, 80);  // here
}
