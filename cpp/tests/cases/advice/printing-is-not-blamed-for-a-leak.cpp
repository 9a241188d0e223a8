// expect: leak 1
// never: `peek`
int peek(int* number) { return *number; }
int main() {
  int* number = new int(0);
  return peek(number);
}
