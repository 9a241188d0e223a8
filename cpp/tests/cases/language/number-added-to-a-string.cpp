// expect: compile-error
#include <string>

int main() {
  std::string label = "node ";
  label = label + 1;  // here
}
