#pragma once
#include <iostream>
#include <utility>

class List {
  struct Node {
    int value;
    Node* next;
  };
  Node* head = nullptr;

 public:
  List() {}
  ~List() {
    while (head) {
      Node* old = head;
      head = old->next;
      delete old;
    }
  }
  List(const List& other) {
    Node** end = &head;
    for (Node* n = other.head; n; n = n->next) {
      *end = new Node{n->value, nullptr};
      end = &(*end)->next;
    }
  }
  List& operator=(const List& right) {
    // The copy takes the old nodes with it.
    List copy = right;
    std::swap(head, copy.head);
    return *this;
  }

  void push(int value) { head = new Node{value, head}; }
  void print() const {
    for (Node* n = head; n; n = n->next)
      std::cout << n->value;
    std::cout << "\n";
  }
};
