#pragma once
class List {
  struct Node;
  Node* head = nullptr;

 public:
  void push(int value);
  void pop();
  int& front();
};
