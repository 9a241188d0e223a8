// expect: leak 1
// says: would have freed it
int sum(int n) {
  int* cells = new int[n]();
  if (n < 5) return -1;
  int first = cells[0];
  delete[] cells;  // cause
  return first;
}
int main() {
  sum(9);
  sum(2);
}
