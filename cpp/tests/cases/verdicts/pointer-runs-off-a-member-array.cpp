// expect: ok
// says: which has room for 3 elements
#include <iostream>

struct Stack {
  int items[3];
  int size = 3;
};
void fill(int* items, int count) {
  for (int i = 0; i <= count; ++i) items[i] = 7;  // guilty
}

int main() {
  Stack* stacks = new Stack[2];
  fill(stacks[1].items, 3);
  std::cout << stacks[1].size;
  delete[] stacks;
}
