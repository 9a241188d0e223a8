// expect: null-dereference
// Copying an auto_ptr empties the original.
#include <iostream>
#include <memory>

std::auto_ptr<int> make(int n) { return std::auto_ptr<int>(new int(n)); }

int main() {
  std::auto_ptr<int> first = make(1);
  first = make(2);
  std::auto_ptr<int> second = first;
  std::cout << *second << " " << first.get() << std::endl;
  return *first;  // here
}
