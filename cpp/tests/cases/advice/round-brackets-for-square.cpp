// expect: out-of-bounds
// fixed: new int\[count\]
int main() {
  int count = 5;
  int* cells = new int(count);  // cause
  for (int i = 0; i < count; i++) cells[i] = i;
  delete[] cells;
}
