// expect: stack-overflow
// never: limit
int main() {
  int grid[100000][100000];  // here
  grid[0][0] = 1;
}
