// expect: leak 3
// says: last act
// never: lower the old object's count before
#include <iostream>

struct Node;

class Ref {
  Node* target;

 public:
  Ref(Node* node = nullptr);
  Ref(const Ref& other) : Ref(other.target) {}
  Ref& operator=(const Ref& other);
  ~Ref();
  Node* get() const { return target; }
};

struct Node {
  int value;
  Ref next;
  int owners = 0;
};

Ref::Ref(Node* node) : target(node) {
  if (target) target->owners++;
}

Ref::~Ref() {
  if (target && --target->owners == 0) delete target;
}

Ref& Ref::operator=(const Ref& other) {
  target = other.target;
  if (target) target->owners++;
  return *this;
}

int main() {
  Ref head = new Node{1, new Node{2, new Node{3, nullptr}}};
  head = head.get()->next;
  std::cout << head.get()->value << "\n";
}
