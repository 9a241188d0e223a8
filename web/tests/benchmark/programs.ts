/** Fifty lines, with `edit` as one of its numbers. */
export const sharedList = (edit: number) => `#include <iostream>
#include <memory>
#include <string>

struct Node {
  std::string name;
  int value;
  std::shared_ptr<Node> next;
  std::weak_ptr<Node> previous;

  Node(const std::string& name, int value) : name(name), value(value) {}
  ~Node() { std::cout << "bye " << name << "\\n"; }
};

class List {
  std::shared_ptr<Node> head;

 public:
  void push(const std::string& name, int value) {
    auto node = std::make_shared<Node>(name, value);
    node->next = head;
    if (head) head->previous = node;
    head = node;
  }

  std::shared_ptr<Node> pop() {
    std::shared_ptr<Node> first = head;
    head = head->next;
    first->next.reset();
    return first;
  }

  int sum() const {
    int total = 0;
    for (auto node = head; node; node = node->next) total += node->value;
    return total;
  }
};

int main() {
  List list;
  list.push("a", ${edit});
  list.push("b", 2);
  list.push("c", 3);
  std::cout << list.sum() << std::endl;
  std::weak_ptr<Node> watcher = list.pop();
  std::cout << watcher.expired() << std::endl;
  std::shared_ptr<Node> kept = list.pop();
  std::cout << kept->name << " " << kept.use_count() << std::endl;
}
`;

export const loopWithCall = (turns: number) => `#include <iostream>
using namespace std;
int add(int a, int b) { return (a + b) % 1000; }
int main() {
  int* total = new int(0);
  for (int i = 0; i < ${turns}; i++) *total = add(*total, i);
  cout << *total << endl;
  delete total;
  return 0;
}
`;

/** The same for JSCPP, which has no `new`. */
export const withoutHeap = (source: string) =>
  source
    .replace("int* total = new int(0);", "int total = 0;")
    .replaceAll("*total", "total")
    .replace("delete total;", "");

/** A line to predict in each turn, and class objects and vtables to show. */
export const javaLoop = (turns: number) => `String text = __rt::literal("text");
Object held = text;
for (int i = 0; i < ${turns}; i++) {
  Object copy = text;
  held = copy->__vptr->getClass(copy);
}
`;

const NODE = `#include "ptr.h"
using __rt::Ptr;
struct Node {
  int value = 0;
  Ptr<Node> next;
};
`;

/** Takes `turns` turns over a live heap of ten nodes, replacing one in each. */
export const churn = (turns: number) => `${NODE}int main() {
  Ptr<Node> slots[10];
  for (int i = 0; i < ${turns}; i++) {
    slots[i % 10] = new Node;
    slots[i % 10]->value = i;
  }
}
`;

export const longList = (length: number) => `${NODE}int main() {
  Ptr<Node> head;
  for (int i = 0; i < ${length}; i++) {
    Ptr<Node> node = new Node;
    node->next = head;
    head = node;
  }
  while (head) head = head->next;
}
`;

export function manyFunctions(count: number) {
  const each = (make: (index: number) => string) => Array.from({ length: count }, (_, index) => make(index)).join("\n");
  return `${NODE}${each((i) => `struct S${i} { int n = ${i}; Ptr<Node> p; };\nint f${i}(const Ptr<Node>& p) { S${i} s; s.p = p; return s.n + p->value; }`)}
int main() {
  Ptr<Node> p = new Node;
${each((i) => `  p->value = f${i}(p) % 7;`)}
}
`;
}

/** Each node points to every other. It frees them all, so the command draws its fullest step. */
export const completeGraph = (nodes: number) => `struct Node { int id; vector<Ptr<Node>> edges; };
vector<Ptr<Node>> nodes;
for (int i = 0; i < ${nodes}; i++) nodes.push_back(new Node{i});
for (auto& from : nodes)
  for (auto& to : nodes)
    if (from != to) from->edges.push_back(to);
for (auto& node : nodes) node->edges.clear();
`;
