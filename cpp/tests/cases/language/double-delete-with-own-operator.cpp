// expect: double-delete
#include <cstdlib>

struct Node {
  virtual ~Node() {}
  static void* operator new(std::size_t bytes) { return std::malloc(bytes); }
  static void operator delete(void* block) { std::free(block); }
};

int main() {
  Node* node = new Node;
  delete node;
  delete node;  // here
}
