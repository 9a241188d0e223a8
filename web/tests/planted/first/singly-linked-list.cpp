#include <iostream>
using namespace std;

struct Node {
  int value;
  Node* next;
  Node(int v) : value(v), next(nullptr) {}
};

class List {
  Node* head;
  Node* tail;

 public:
  List() : head(nullptr), tail(nullptr) {}
  List(const List& other) : head(nullptr), tail(nullptr) { append(other); }
  ~List() { clear(); }

  List& operator=(const List& other) {
    if (this == &other) return *this;
    clear();
    append(other);
    return *this;
  }

  void append(const List& other) {
    for (Node* cur = other.head; cur != nullptr; cur = cur->next) {
      pushBack(cur->value);
    }
  }

  void pushFront(int value) {
    Node* node = new Node(value);
    node->next = head;
    head = node;
    if (tail == nullptr) tail = node;
  }

  void pushBack(int value) {
    Node* node = new Node(value);
    if (head == nullptr) {
      head = node;
    } else {
      tail->next = node;
    }
    tail = node;
  }

  int popFront() {
    Node* old = head;
    int value = old->value;
    head = head->next;
    if (head == nullptr) tail = nullptr;
    delete old;
    return value;
  }

  void remove(int value) {
    Node* prev = nullptr;
    Node* cur = head;
    while (cur != nullptr && cur->value != value) {
      prev = cur;
      cur = cur->next;
    }
    if (cur == nullptr) return;
    if (prev == nullptr) {
      head = cur->next;
    } else {
      prev->next = cur->next;
    }
    if (cur == tail) tail = prev;
    delete cur;
  }

  void reverse() {
    Node* prev = nullptr;
    Node* cur = head;
    tail = head;
    while (cur != nullptr) {
      Node* after = cur->next;
      cur->next = prev;
      prev = cur;
      cur = after;
    }
    head = prev;
  }

  void clear() {
    while (head != nullptr) {
      popFront();
    }
  }

  void print() const {
    for (Node* cur = head; cur != nullptr; cur = cur->next) {
      cout << cur->value << " ";
    }
    cout << endl;
  }
};

int main() {
  List list;
  list.pushFront(2);
  list.pushBack(3);
  list.pushFront(1);
  list.pushBack(4);
  list.pushBack(5);
  list.print();
  list.remove(3);
  list.remove(1);
  list.remove(5);
  list.remove(9);
  list.pushBack(6);
  list.print();
  List copy = list;
  copy.reverse();
  copy.pushBack(7);
  cout << copy.popFront() << endl;
  list = copy;
  List& same = list;
  list = same;
  list.print();
  copy.clear();
  copy.pushFront(8);
  copy.pushBack(9);
  copy.print();
}
