// expect: uninitialized-read
// fixed: \{\s+cells = new int
class Tape {
  int* cells;

 public:
  Tape(int n) {
    int* cells = new int[n];  // cause
  }
  ~Tape() { delete[] cells; }
};
int main() { Tape tape(3); }
