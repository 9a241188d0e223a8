// expect: leak 1
// never: takes the count to 0
struct Block {
  int* numbers;
  int users;
};
class Shared {
  Block* block;

 public:
  Shared() : block(new Block{new int[1]{}, 1}) {}
  Shared(const Shared& other) : block(other.block) { ++block->users; }
  ~Shared() {
    if (--block->users > 0) return;
    delete[] block->numbers;
    delete block;
  }
  int& operator*() const { return *block->numbers; }
  void grow() { block->numbers = new int[2]{}; }  // here
};
int main() {
  Shared first;
  Shared second = first;
  second.grow();
  return *first;
}
