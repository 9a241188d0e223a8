// expect: compile-error
#include <sstream>
int main() {
  std::ostringstream out;
  std::istream& in = out;  // here
}
