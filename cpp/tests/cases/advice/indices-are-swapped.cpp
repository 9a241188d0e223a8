// expect: out-of-bounds
// never: rather than
int rows = 2, cols = 3;
int** g = new int*[rows];
for (int i = 0; i < rows; i++) g[i] = new int[cols];
for (int i = 0; i <= rows - 1; i++)
  for (int j = 0; j <= cols - 1; j++) g[j][i] = 0;
