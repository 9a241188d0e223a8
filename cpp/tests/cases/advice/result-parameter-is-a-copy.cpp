// expect: uninitialized-read
// fixed: int\*& made
void make(int* made) {  // cause
  made = new int(3);
}
int main() {
  int* number;
  make(number);  // here
  delete number;
}
