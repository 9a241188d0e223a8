// expect: unsupported
#include <memory>
struct Handle {
  Handle(std::nullptr_t = nullptr) {}
  bool operator==(const Handle&) const = default;
};
struct Close {
  using pointer = Handle;
  void operator()(Handle) const {}
};
int main() {
  std::unique_ptr<int, Close> file;  // here
}
