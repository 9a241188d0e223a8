// expect: ok
#include <cstdlib>
#include <iostream>
#include <memory>

void dispose(int* number) {
  std::cout << "dispose " << *number << "\n";
  delete number;
}

int main() {
  std::cout << std::is_function_v<decltype(dispose)> << std::is_reference_v<decltype((dispose))> << std::is_reference_v<decltype(*&dispose)> << "\n";
  std::unique_ptr<int, decltype(dispose)*> byPointer(new int(1), dispose);
  std::unique_ptr<int, decltype(dispose)&> byReference(new int(2), dispose);
  std::unique_ptr<void, decltype(free)*> raw(malloc(4), free);
  std::shared_ptr<int> withAllocator(new int(3), dispose, std::allocator<int>());

  std::shared_ptr fromUnique = std::move(byPointer);
  std::weak_ptr weak = fromUnique;
  std::shared_ptr fromWeak(weak);
  uint owners = fromWeak.use_count();
  std::cout << owners << "\n";
}
