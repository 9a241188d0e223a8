// expect: dangling
// says: return a `vector`
int* makeArray(int n) {
  int arr[10];
  for (int i = 0; i < n; i++) arr[i] = i;
  return arr;
}
int* a = makeArray(5);
cout << a[2];
