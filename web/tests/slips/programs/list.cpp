#include <iostream>
#include <string>
using namespace std;

struct Node {
  int value;
  Node* next;
};

class List {
 public:
  List() : head(nullptr), length(0) {}
  ~List() {
    while (head != nullptr) {
      Node* old = head;
      head = head->next;
      delete old;
    }
  }
  void push(int value);
  int size() const { return length; }
  bool contains(int wanted) const {
    for (Node* cur = head; cur; cur = cur->next) {
      if (cur->value == wanted) return true;
    }
    return false;
  }

 private:
  Node* head;
  int length;
};

void List::push(int value) {
  Node* fresh = new Node{value, nullptr};
  fresh->next = head;
  head = fresh;
  this->length++;
}

string describe(const List& list);

int main() {
  List numbers;
  for (int i = 0; i < 3; i++) numbers.push(i);
  int total = numbers.size() + 1;
  total += 2;
  string mark = "!";
  char letter = 'x';
  if (numbers.contains(2)) {
    cout << describe(numbers) << mark << endl;
  } else {
    cout << "none" << endl;
  }
  switch (total) {
    case 6:
      cout << letter << mark.size() + 1 << endl;
      break;
    default:
      cout << "odd" << endl;
  }
  Node spare = Node();
  spare.value = 4;
  Node* last = new Node();
  last->next = &spare;
  Node** link = &last;
  cout << (*link)->next->value << endl;
  delete last;
  return 0;
}

string describe(const List& list) { return to_string(list.size()); }
