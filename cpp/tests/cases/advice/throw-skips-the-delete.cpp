// expect: leak 1
// says: exception was thrown
#include <stdexcept>
void check(int n) {
  if (n < 0) throw std::runtime_error("negative");  // cause
}
void store(int n) {
  int* p = new int(n);
  check(n);
  delete p;
}
int main() {
  try {
    store(-1);
  } catch (...) {
  }
}
