// expect: ok
// After many insertions and removals, a copy still visits the elements in libstdc++'s order.
#include <iostream>
#include <set>

unsigned digest = 0;

struct Key {
  unsigned value;
  Key(unsigned value) : value(value) {}
  Key(const Key& other) : value(other.value) { digest = digest * 31 + value; }
  bool operator<(const Key& other) const { return value < other.value; }
};

int main() {
  std::set<Key> keys;
  unsigned seed = 1;
  for (int turn = 1; turn <= 400; ++turn) {
    seed = seed * 1103515245 + 12345;
    Key key = (seed >> 16) % 60;
    if (!keys.erase(key)) keys.insert(key);
    if (turn % 50 == 0) std::cout << std::set<Key>(keys).size() << " " << digest << "\n";
  }
}
