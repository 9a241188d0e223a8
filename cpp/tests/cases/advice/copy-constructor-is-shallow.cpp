// expect: double-delete
// says: copied only the address
// never: by reference
struct Tape {
  int* cells = new int[2];
  Tape() = default;
  Tape(const Tape& other) : cells(other.cells) {}  // cause
  ~Tape() { delete[] cells; }
};
void show(Tape) {}
int main() {
  Tape a;
  show(a);
}
