// expect: out-of-bounds
// says: Index 3 is outside `grid\[0\]`, which has room for 3 elements
int main() {
  int rows = 2, columns = 3;
  int grid[rows][columns];
  for (int i = 0; i < rows; ++i)
    for (int j = 0; j <= columns; ++j)  // cause
      grid[i][j] = 0;                   // here
}
