// expect: uninitialized-read
// never: before this line
// fixed: \{ size = size \* 2
struct Tape {
  int size = 2;
  void grow() { int size = size * 2; }
};
int main() { Tape().grow(); }
