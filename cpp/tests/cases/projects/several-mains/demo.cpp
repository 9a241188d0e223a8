// expect: compile-error
// says: `demo.cpp` and `test.cpp` each have a `main`
int main() {}  // here
