// expect: uninitialized-read
int main() {
  goto use;
  int n;
  n = 1;
use:
  return n + 1;  // here
}
