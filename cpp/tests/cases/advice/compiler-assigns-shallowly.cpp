// expect: double-delete
// says: compiler wrote that copy assignment
struct Tape {
  int* cells = new int[2];
  ~Tape() { delete[] cells; }
};
int main() {
  Tape a, b;
  b = a;  // cause
}
