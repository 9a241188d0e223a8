#ifndef LIST_H
#define LIST_H
class List {
 public:
  ~List();
  void push(int value);
  int pop();

 private:
  struct Node;
  Node* first = nullptr;
};
#endif
