// expect: leak 3
// says: either
// fixed: shared_ptr<Node> next; weak_ptr<Node> back;[^]*head->back = \{\}[^]*p->back\.lock\(\)
#include <memory>
using namespace std;
struct Node {
  shared_ptr<Node> next, back;
  Node() : next(nullptr), back(nullptr) {}
};
struct List {
  shared_ptr<Node> head, tail;
  void push() {
    auto n = make_shared<Node>();
    n->back = tail;
    (tail ? tail->next : head) = n;
    tail = n;
  }
  void neverCalled() { head->back = nullptr; }
};
int main() {
  List list;
  for (int i = 0; i < 3; i++) list.push();
  for (auto p = list.tail; p; p = p->back) {
  }
}
