#pragma once
#include <iostream>

class List {
  struct Node {
    int value;
    Node* next;
  };
  Node* head = nullptr;

 public:
  List() {}
  // 1. A destructor.
  // 2. A copy constructor, which keeps the order.
  // 3. An operator=.

  void push(int value) { head = new Node{value, head}; }
  void print() const {
    for (Node* n = head; n; n = n->next)
      std::cout << n->value;
    std::cout << "\n";
  }
};
