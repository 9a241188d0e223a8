// expect: use-after-free
// never: `items` leads
// The array that is assigned to is the new one. It is the argument that dangles.
#include <string>
struct Names {
  std::string* items = new std::string[1];
  void grow(const std::string& name) {
    delete[] items;
    items = new std::string[2];
    items[1] = name;  // here
  }
  ~Names() { delete[] items; }
};
int main() {
  Names names;
  names.grow(names.items[0]);
}
