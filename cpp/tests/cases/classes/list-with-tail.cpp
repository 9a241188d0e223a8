// expect: ok
// `main` empties the list before its end, and never copies it.
#include <iostream>
#include <string>

template <typename T>
class List {
 public:
  List() {}
  List(const List& other) { append(other); }
  List(List&& other) {
    steal(other);
    other.head = other.tail = nullptr;  // without: move
  }
  List& operator=(const List& other) {
    if (this == &other) return *this;  // without: self-assign
    clear();                           // without: assign
    append(other);                     // without: assign
    return *this;                      // without: assign
  }
  List& operator=(List&& other) {
    clear();  // without: move-assign
    steal(other);
    other.head = other.tail = nullptr;  // without: move-assign
    return *this;
  }
  ~List() { clear(); }  // without: destroy

  void push(const T& value) {
    Node* node = new Node{value, tail, nullptr};
    (head ? tail->next : head) = node;
    tail = node;
    ++size;
  }
  T pop() {
    Node* old = head;
    T value = old->value;
    head = old->next;
    if (head) head->prev = nullptr;
    delete old;
    --size;
    return value;
  }
  bool empty() const { return head == nullptr; }

 private:
  struct Node {
    T value;
    Node* prev;
    Node* next;
  };

  void append(const List& other) {
    for (Node* node = other.head; node; node = node->next) push(node->value);
  }
  void steal(List& other) {
    head = other.head;
    tail = other.tail;
    size = other.size;
    other.size = 0;
  }
  void clear() {
    while (head) pop();
    tail = nullptr;
  }

  Node* head = nullptr;
  Node* tail = nullptr;
  int size = 0;
};

int main() {
  List<std::string> names;
  for (const char* name : {"Ann", "Bob", "Cy"}) {
    names.push(name);
  }
  while (!names.empty()) std::cout << names.pop() << "\n";
}
