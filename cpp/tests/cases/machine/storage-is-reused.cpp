// expect: ok
// Storage holds one object after another, and bytes that are copied keep their pointers.
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <new>

struct Cell {
  int* target;
  ~Cell() { std::cout << "end " << *target << "\n"; }
};

int main() {
  int first = 1, second = 2;
  void* block = std::malloc(sizeof(Cell));
  Cell* cell = new (block) Cell{&first};
  cell->~Cell();
  *static_cast<void**>(block) = nullptr;
  cell = new (block) Cell{&second};
  cell = static_cast<Cell*>(std::realloc(block, 2 * sizeof(Cell)));
  std::memcpy(static_cast<void*>(cell + 1), cell, sizeof(Cell));
  cell[1].~Cell();
  std::memset(static_cast<void*>(cell), 0, sizeof(Cell));
  std::cout << (cell->target == nullptr) << "\n";
  std::free(cell);
}
