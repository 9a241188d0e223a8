// expect: out-of-bounds
// never: rather than
int* a = new int[5];
for (int i = 0; i < 5; i++) a[i] = i;
for (int i = 0; i <= 5; i++) {
  if (a[i] > a[i + 1]) cout << "x";
}
delete[] a;
