// expect: ok
#include <cstdio>
#include <map>
struct Item {
  ~Item();
};
std::map<int, Item> items;
Item::~Item() { printf("%zu\n", items.size()); }
int main() {
  items[1];
  items.erase(1);
}
