// expect: ok
#include <cstdio>
class Shelf {
  struct Slot {
    Slot(int weight);
    ~Slot();
    int twice() const;
    static int made;
    int weight;
  };
  Slot* first = new Slot(4);

 public:
  ~Shelf() { delete first; }
  int load() const { return first->twice() + Slot::made; }
};
int Shelf::Slot::made = 0;
Shelf::Slot::Slot(int w) : weight(w) { ++made; }
Shelf::Slot::~Slot() { std::puts("slot gone"); }
int Shelf::Slot::twice() const { return 2 * weight; }
int main() {
  Shelf shelf;
  std::printf("%d\n", shelf.load());
}
