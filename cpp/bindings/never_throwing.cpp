// Nothing catches what the standard library throws: it ends the engine, and the page starts another. Here those
// failures trap at once instead. So the linker can see that a string or a vector never throws, and drops the code that
// would clean up after each call of theirs.
#include <cstdlib>
#include <new>
#include <string>

void* operator new(std::size_t bytes) {
  void* block = std::malloc(bytes);
  if (block == nullptr) __builtin_trap();
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }

// The copy in libc++ is machine code already, which the linker cannot look into.
template class std::basic_string<char>;
