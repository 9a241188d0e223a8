// expect: uninitialized-read
// says: `table` is used before its constructor has run
#include <map>
extern std::map<int, int> table;
struct Entry {
  Entry() {
    table[1] = 2;  // here
  }
} entry;
int main() {}
