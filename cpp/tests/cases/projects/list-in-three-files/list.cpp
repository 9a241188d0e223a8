#include "list.h"
struct List::Node {
  int value;
  Node* next;
};
List::~List() {
  while (first) pop();
}
void List::push(int value) { first = new Node{value, first}; }
int List::pop() {
  Node* old = first;
  first = old->next;
  delete old;
  return old->value;  // here
}
