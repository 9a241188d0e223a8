// expect: uninitialized-read
// says: This read failed, as the input has ended
#include <iostream>
int main() {
  int width, height;
  std::cin >> width >> height;  // cause
  std::cout << width * height;  // here
}
