// expect: ok
// A class's own operator new and delete: for arrays, through a virtual destructor, and when a constructor throws.
#include <cstdio>
#include <memory>

struct Base {
  virtual ~Base() { std::puts("~Base"); }
};
struct Pooled : Base {
  int id;
  Pooled(int id = 0) : id(id) {
    if (id < 0) throw id;
  }
  ~Pooled() { std::printf("~Pooled %d\n", id); }
  static void* operator new(std::size_t bytes) { return std::printf("new %zu\n", bytes), ::operator new(bytes); }
  static void* operator new[](std::size_t bytes) { return std::printf("new[] %zu\n", bytes), ::operator new[](bytes); }
  static void operator delete(void* block, std::size_t bytes) {
    std::printf("delete %zu\n", bytes);
    ::operator delete(block);
  }
  static void operator delete[](void* block) {
    std::puts("delete[]");
    ::operator delete[](block);
  }
};
struct Large : Pooled {
  long more[4];
};

int main() {
  std::unique_ptr<Base> large = std::make_unique<Large>();
  large.reset(new Base);
  delete[] new Pooled[3]{1, 2};
  try {
    new Pooled(-1);
  } catch (int) {
  }
  void* storage = operator new(sizeof(Pooled));
  (::new (storage) Pooled(7))->~Pooled();
  operator delete(storage);
}
