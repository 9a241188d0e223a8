// expect: ok
#include <initializer_list>
#include <iostream>
#include <iterator>

struct Stack {
  bool empty() const {
    std::cout << "asked ";
    return true;
  }
};

int main() {
  const std::initializer_list<int> two{1, 2};
  const bool isEmpty = std::empty(Stack{});
  std::cout << isEmpty << std::empty(two) << std::empty({3}) << '\n';
}
