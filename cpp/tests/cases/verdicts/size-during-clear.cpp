// expect: ok
#include <iostream>
#include <list>
#include <unordered_map>

struct InList {
  ~InList();
};
struct InTable {
  ~InTable();
};
std::list<InList> list;
std::unordered_map<int, InTable> table;
InList::~InList() { std::cout << list.size() << ' '; }
InTable::~InTable() { std::cout << table.size() << ' '; }

int main() {
  list.resize(3);
  list.clear();
  table[1];
  table[2];
  table.clear();
  std::cout << list.size() << table.size() << '\n';
}
