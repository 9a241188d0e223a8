// expect: out-of-bounds
// says: Index 4 is outside `values`, which has room for 4 elements
void clear(int* values, int n) {
  for (int i = 0; i <= n; ++i) values[i] = 0;  // here
}
int main() {
  int n = 4;
  int values[n];
  clear(values, n);
}
