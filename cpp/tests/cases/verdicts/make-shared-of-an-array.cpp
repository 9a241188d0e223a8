// expect: ok
#include <cstdio>
#include <memory>
int made = 0;
struct Cell {
  int id = ++made;
  Cell() {
    if (id == 3) throw id;
  }
  Cell(const Cell& model) { std::printf("%d copies %d\n", id, model.id); }
  ~Cell() { std::printf("%d ends\n", id); }
  static void* operator new[](std::size_t) = delete;
};
int main() {
  try {
    std::make_shared<Cell[]>(4);
  } catch (int) {
    std::puts("thrown");
  }
  std::make_shared<Cell[]>(2, Cell());
  auto grid = std::make_shared<int[][2]>(3);
  std::printf("%d\n", grid[2][1]);
}
