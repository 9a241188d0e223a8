// expect: ok
// A shared_ptr gives its deleter back, and make_shared fills arrays.
#include <cstdlib>
#include <iostream>
#include <memory>

struct Tagged {
  int tag;
  void operator()(int* number) const {
    std::cout << "tag " << tag << "\n";
    delete number;
  }
};

int main() {
  std::shared_ptr<int> number(new int(1), Tagged{2});
  std::get_deleter<Tagged>(number)->tag = 3;
  std::cout << (std::get_deleter<int>(number) == nullptr) << "\n";
  std::unique_ptr<void, decltype(&std::free)> bytes(std::malloc(4), std::free);
  auto sevens = std::make_shared<int[]>(3, 7);
  auto zeros = std::make_shared<int[2]>();
  std::cout << sevens[2] << zeros[1] << *std::allocate_shared<int>(std::allocator<int>(), 4) << "\n";
}
