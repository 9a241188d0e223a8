// expect: ok
#include <cstdio>
#include <map>
#include <unordered_map>
struct Sorted {
  ~Sorted();
};
struct Hashed {
  ~Hashed();
};
std::map<int, Sorted> sorted;
std::unordered_map<int, Hashed> hashed;
Sorted::~Sorted() { std::printf("%zu ", sorted.size()); }
Hashed::~Hashed() { std::printf("%zu ", hashed.size()); }
int main() {
  for (int key = 0; key < 6; ++key) sorted[key];
  sorted.erase(sorted.begin(), sorted.find(2));
  std::map<int, Sorted> two;
  two[1], two[2];
  sorted = two;
  sorted.clear();
  hashed[1];
  std::printf("%zu\n", hashed.erase(1));
}
