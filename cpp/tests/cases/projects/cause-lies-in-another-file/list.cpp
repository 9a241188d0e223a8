#include "list.h"
struct List::Node {
  int value;
  Node* next;
};
void List::push(int value) { head = new Node{value, head}; }
void List::pop() {
  Node* old = head;
  head = head->next;
  delete old;  // cause
}
int& List::front() { return head->value; }
