// expect: ok
// A replaced global operator new sees what the library allocates: one block for make_shared, two for new.
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

int main() {
  { auto one = std::make_shared<long>(1); }
  { std::shared_ptr<long> two(new long); }
  {
    std::vector<int> numbers{1, 2};
    numbers.push_back(3);
  }
  { std::string brief = "brief", lengthy = "too long to fit in the object"; }
  delete[] new std::string[2];
}

void* operator new(std::size_t bytes) {
  std::printf("new %zu\n", bytes);
  return std::malloc(bytes);
}
void operator delete(void* block) noexcept {
  std::puts("delete");
  std::free(block);
}
