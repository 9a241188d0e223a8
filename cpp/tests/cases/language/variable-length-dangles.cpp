// expect: dangling
int* squares(int n) {
  int result[n];
  for (int i = 0; i < n; ++i) result[i] = i * i;
  return result;
}
int main() { return squares(3)[1]; }  // here
