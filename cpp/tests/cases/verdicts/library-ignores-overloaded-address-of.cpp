// expect: ok
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <vector>

struct Handle {
  int id = 7;
  int* operator&() {
    std::cout << "called ";
    return &id;
  }
  const int* operator&() const = delete;
};

int main() {
  Handle one;
  std::vector<Handle> vector(2, one);
  vector.assign(1, one);
  vector.insert(vector.begin(), 2, one);
  std::list<Handle> list;
  list.insert(list.end(), 2, one);
  std::deque<Handle> deque;
  deque.assign(2, one);
  std::cout << std::ref(one).get().id << vector.rbegin()->id << list.size() << deque.size() << '\n';
}
