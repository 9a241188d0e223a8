#include <cstdlib>
int blocks = 0;
void* operator new(std::size_t size) {
  blocks++;
  return std::malloc(size);
}
void operator delete(void* block) noexcept {
  blocks--;
  std::free(block);
}
