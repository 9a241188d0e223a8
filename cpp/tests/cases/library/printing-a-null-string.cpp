// expect: ok
// A null char* breaks the stream until clear() is called.
#include <iostream>

int main() {
  const char* movedFrom = nullptr;
  std::cout << "before " << movedFrom << "lost" << 1;
  bool broken = std::cout.bad();
  std::cout.clear();
  std::cout << broken << "\n";
}
