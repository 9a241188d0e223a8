// expect: compile-error
int main() {
  int* p = nullptr;
  return p > 0;  // here
}
