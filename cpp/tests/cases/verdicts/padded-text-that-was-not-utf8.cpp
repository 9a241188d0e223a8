// expect: compile-error
// says: UTF-8
#include <iomanip>
#include <iostream>
int main() {
  std::cout << std::setw(9) << "n�meros";  // here
}
