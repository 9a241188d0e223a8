// expect: wrong-type-delete
// says: Each element of `Derived\[3\]#1` is deleted as if it were a `Base`, which has 4 bytes to its 8
// never: are freed
struct Base {
  int x = 1;
};
struct Derived : Base {
  int y = 2;
};

int main() {
  Base* all = new Derived[3];
  delete[] all;  // here
}
