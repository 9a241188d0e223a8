// expect: compile-error
// fixed: #include <sstream>
#include <iostream>
int main() {
  std::istringstream in("1");  // here
}
