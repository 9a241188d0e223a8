// expect: uninitialized-read
// says: `sums\[1\]\[0\]`
int main() {
  int n = 2;
  int sums[n][n];
  sums[0][0] = 1;
  return sums[0][0] + sums[1][0];  // here
}
