// expect: stack-overflow
int main() {
  long n = 5000000000;
  int grid[n][n];  // here
  grid[0][0] = 1;
}
